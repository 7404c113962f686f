#include "classes/files/named_arrays.hpp"

#include "classes/arrays/array_transfers.hpp"

namespace rindow::classes {

std::string quotedName(std::string_view name)
{
    constexpr size_t longestShown = 80;
    const bool isText = isUtf8(name);
    size_t length = std::min(name.size(), longestShown);
    while (isText && !isUtf8(name.substr(0, length))) {
        --length;
    }
    std::string shown(name.substr(0, length));
    const auto isUnprintable = [isText](unsigned char byte) { return byte < ' ' || (!isText && byte > '~'); };
    std::replace_if(shown.begin(), shown.end(), isUnprintable, '?');
    return join({"\"", shown, length < name.size() ? "...\"" : "\""});
}

void aboutArray(std::string_view name, FunctionRef<void()> code)
{
    try {
        code();
    } catch (const cl::BadArgument& refusal) {
        cl::refuse(refusal.parameter(), {"at ", quotedName(name), " ", refusal.what()}, refusal.code());
    }
}

LoadedArrays::LoadedArrays(zend::Call& call) : target(call), result_(call.result)
{
    const zend::Argument names = call.next();
    if (names.arrayOrNull() != nullptr) {
        wanted_.emplace();
        zend::forEachValue(names.array(), [&](const zval* name) {
            if (Z_TYPE_P(name) != IS_STRING && Z_TYPE_P(name) != IS_LONG) {
                names.refuseElement("string|int", name);
            }
            wanted_->insert(Z_TYPE_P(name) == IS_LONG ? join({Z_LVAL_P(name)}) : join({zend::view(Z_STR_P(name))}));
        });
    }
    zend::guarded([this] { array_init(result_); });
}

bool LoadedArrays::announce(std::string_view name)
{
    if (wanted_ && wanted_->count(name) == 0) {
        return false;
    }
    if (zend_symtable_str_exists(Z_ARRVAL_P(result_), name.data(), name.size())) {
        cl::refuse("file", {"must have each name once, but has ", quotedName(name), " twice"});
    }
    zend::guarded([&] { add_assoc_null_ex(result_, name.data(), name.size()); });
    return true;
}

void LoadedArrays::requireAllFound() const
{
    for (const std::string& name : wanted_.value_or(std::set<std::string, std::less<>>())) {
        if (!zend_symtable_str_exists(Z_ARRVAL_P(result_), name.data(), name.size())) {
            cl::refuse("names", {"must be of arrays in the file, which has no ", quotedName(name)});
        }
    }
}

void LoadedArrays::set(std::string_view name, const array::Array& loaded)
{
    setArray(zend_symtable_str_find(Z_ARRVAL_P(result_), name.data(), name.size()), [&] { return loaded; });
}

} // namespace rindow::classes
