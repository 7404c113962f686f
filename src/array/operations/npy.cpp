#include "array/operations/npy.hpp"

#include "cl/core/error.hpp"

#include <charconv>
#include <set>

namespace rindow::array {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
// Only record arrays need more.
constexpr size_t maxNpyHeaderBytes = 65535;
constexpr size_t npyAlignment = 64;

// Such as "f4".
std::string typeCodeOf(const cl::DType& dtype)
{
    return join({std::string_view("biufc").substr(static_cast<size_t>(dtype.kind), 1), dtype.size});
}

// The header is a dict in Python's syntax.
class NpyDictionary {
public:
    explicit NpyDictionary(std::string_view text) : rest_(text) {}

    NpyHeader parse()
    {
        std::set<std::string_view> keys;
        expect("{");
        forEachUpTo("}", [&] {
            const std::string_view key = quoted();
            expect(":");
            require(keys.insert(key).second);
            if (key == "descr") {
                readType();
            } else if (key == "shape") {
                readShape();
            } else {
                header_.isFortranOrder = takes("True");
                require(key == "fortran_order" && (header_.isFortranOrder || takes("False")));
            }
        });
        skipSpace();
        require(keys.size() == 3 && rest_.empty());
        return header_;
    }

private:
    static void require(bool holds)
    {
        if (!holds) {
            cl::refuse("file",
                       {"must have a .npy header with just descr, fortran_order and shape, but its header is damaged"});
        }
    }

    void skipSpace() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    bool takes(std::string_view word)
    {
        skipSpace();
        const bool isThere = startsWith(rest_, word);
        rest_.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    void expect(std::string_view word) { require(takes(word)); }

    void forEachUpTo(std::string_view end, FunctionRef<void()> readItem)
    {
        while (!takes(end)) {
            readItem();
            if (!takes(",")) {
                return expect(end);
            }
        }
    }

    std::string_view quoted()
    {
        const char* quote = takes("\"") ? "\"" : (expect("'"), "'");
        const std::string_view text = rest_.substr(0, rest_.find(quote));
        rest_.remove_prefix(text.size());
        expect(quote);
        return text;
    }

    void readType()
    {
        if (takes("[")) {
            cl::refuse("file", {"must hold numbers, but holds a record array; save each field on its own"});
        }
        std::string_view code = quoted();
        header_.isBigEndian = startsWith(code, ">");
        code.remove_prefix(code.find_first_of("<>|=") == 0 ? 1 : 0);
        for (const cl::DType& dtype : cl::dtypes) {
            // NumPy has no float8, and no complex number of float16.
            const bool isOfNumPy = dtype.isStorable() && dtype.code != cl::DTypeCode::Complex32;
            header_.dtype = isOfNumPy && code == typeCodeOf(dtype) ? &dtype : header_.dtype;
        }
        if (header_.dtype != nullptr) {
            return;
        }
        constexpr std::pair<const char*, const char*> others[] = {{"O", "an object array"}, {"V", "a record array"},
                                                                  {"U", "strings"},         {"S", "strings"},
                                                                  {"M", "dates"},           {"m", "durations"}};
        const auto* other = std::find_if(std::begin(others), std::end(others),
                                         [code](const auto& kind) { return startsWith(code, kind.first); });
        cl::refuse("file", {"must hold bools, ints, or real or complex floats of up to 64 bits, but holds ",
                            other != std::end(others) ? other->second : "another type"});
    }

    void readShape()
    {
        expect("(");
        forEachUpTo(")", [this] {
            int64_t length = 0;
            const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), length);
            require(error == std::errc());
            rest_.remove_prefix(static_cast<size_t>(end - rest_.data()));
            // Python 2 marked long ints.
            takes("L");
            if (header_.shape.size() == maxAxes) {
                cl::refuse("file", {"must hold an array of at most ", maxAxes, " axes"});
            }
            header_.shape.add(length);
        });
        checkShape(header_.shape, "file");
    }

    std::string_view rest_;
    NpyHeader header_;
};

} // namespace

NpyHeader readNpyHeader(FunctionRef<size_t(char*, size_t)> read)
{
    const auto next = [&read](size_t size) {
        std::string bytes(size, '\0');
        if (read(bytes.data(), size) != size) {
            cl::refuse("file", {"must be a .npy file, but ends within the header"});
        }
        return bytes;
    };
    const std::string start = next(npyMagic.size() + 2);
    if (!startsWith(start, npyMagic)) {
        cl::refuse("file",
                   {"must be a .npy file, but ",
                    startsWith(start, "PK") ? "is an archive; load one of its entries" : "does not start as one"});
    }
    const auto major = static_cast<uint8_t>(start[npyMagic.size()]);
    if (major < 1 || major > 3 || start.back() != 0) {
        cl::refuse("file", {"must have version 1.0, 2.0 or 3.0 of the .npy format, but has ", major, ".",
                            static_cast<uint8_t>(start.back())});
    }
    const std::string lowFirst = next(major == 1 ? 2 : 4);
    size_t size = 0;
    std::for_each(lowFirst.rbegin(), lowFirst.rend(),
                  [&size](char byte) { size = size << 8U | static_cast<uint8_t>(byte); });
    if (size > maxNpyHeaderBytes) {
        cl::refuse("file", {"must have a header of at most ", maxNpyHeaderBytes,
                            " bytes, which only a record array exceeds, but claims ", size});
    }
    return NpyDictionary(next(size)).parse();
}

std::string npyHeaderFor(const cl::DType& dtype, const Shape& shape)
{
    const std::string lengths = textOf(shape);
    std::string text =
        join({"{'descr': '", dtype.size == 1 ? "|" : "<", typeCodeOf(dtype), "', 'fortran_order': False, 'shape': (",
              lengths.substr(1, lengths.size() - 2), shape.size() == 1 ? "," : "", "), }"});
    const size_t before = npyMagic.size() + 4;
    text.append(npyAlignment - 1 - (before + text.size()) % npyAlignment, ' ') += '\n';
    return join({npyMagic,
                 std::string{1, 0, static_cast<char>(text.size() & 0xffU), static_cast<char>(text.size() >> 8U)},
                 text});
}

} // namespace rindow::array
