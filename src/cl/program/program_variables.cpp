#include "cl/program/program_variables.hpp"

#include <algorithm>
#include <atomic>

namespace rindow::cl {
namespace {

bool isTypeOrOperand(std::string_view token)
{
    return isWord(token) && !isAmong(token, {"return", "else", "do", "case", "goto", "sizeof"});
}

// What PoCL compiles a kernel for. It takes the range for the group size's sake, if none is given.
std::string shapeOf(const Grid& grid)
{
    constexpr size_t wideRange = 65535;
    const Triple& sides = grid.hasLocal ? grid.local : grid.global;
    const bool isWide = *std::max_element(grid.global.begin(), grid.global.end()) >= wideRange;
    return join({grid.hasLocal ? "groups of " : "a range of ", sides[0], " x ", sides[1], " x ", sides[2],
                 isWide ? ", 65,535 items or more across" : "", grid.offset != Triple{} ? ", and an offset" : ""});
}

} // namespace

std::string uniqueName()
{
    static std::atomic<size_t> count{0};
    return join({"rindow_opencl_copy_", ++count});
}

// Where it cannot tell, it takes a name for the variable's, and a use for a write.
class ProgramVariables::Reader {
public:
    Reader(const Tokens& tokens, std::map<std::string, Uses>& uses) : tokens_(tokens), uses_(uses) {}

    void run()
    {
        for (size_t start = 0; start < tokens_.size();) {
            const size_t sign = find(start, {";", "=", "("});
            const size_t body = at(sign) == "(" ? endOf(sign) : sign;
            if (at(body) == "{") {
                readCode(sign, start = endOf(body), at(sign - 1));
                continue;
            }
            const size_t end = find(start, {";"});
            for (const Declared& variable : declaredIn(start, end)) {
                readCode(find(variable.place, {"=", ",", ";"}), find(variable.place, {",", ";"}), at(variable.place));
                if (!variable.isConstant) {
                    variables_[at(variable.place)] = variable.dimensions;
                }
            }
            start = end + 1;
        }
    }

private:
    struct Declared {
        // Of its name.
        size_t place;
        size_t dimensions;
        bool isConstant;
    };

    const std::string& at(size_t place) const
    {
        static const std::string none;
        return place < tokens_.size() ? tokens_[place] : none;
    }

    // Just past a token, or past the partner of a bracket.
    size_t endOf(size_t place) const
    {
        int depth = 0;
        do {
            depth += isAmong(at(place), {"(", "[", "{"}) ? 1 : (isAmong(at(place), {")", "]", "}"}) ? -1 : 0);
        } while (++place < tokens_.size() && depth > 0);
        return place;
    }

    // The next of these outside brackets.
    size_t find(size_t place, std::initializer_list<std::string_view> signs) const
    {
        while (place < tokens_.size() && !isAmong(at(place), signs)) {
            place = endOf(place);
        }
        return place;
    }

    std::vector<Declared> declaredIn(size_t start, size_t end) const
    {
        std::vector<Declared> declared;
        bool isConstant = false;
        for (size_t place = start; place < end && at(place) != "typedef";) {
            isConstant = (isConstant && at(place) != "*") || isAmong(at(place), {"const", "constant", "__constant"});
            if (isWord(at(place)) && isAmong(at(place + 1), {"=", ",", ";", "["})) {
                size_t dimensions = 0;
                for (size_t next = place + 1; at(next) == "["; next = endOf(next)) {
                    ++dimensions;
                }
                declared.push_back({place, dimensions, isConstant});
            }
            place = at(place) == "=" ? find(place, {",", ";"}) : endOf(place);
        }
        return declared;
    }

    bool isOnlyRead(size_t place, size_t dimensions) const
    {
        size_t before = place - 1;
        size_t after = place + 1;
        size_t subscripts = 0;
        for (; isAmong(at(after), {"[", ")"}); after = endOf(after)) {
            subscripts += at(after) == "[" ? 1 : 0;
        }
        while (at(before) == "(") {
            --before;
        }
        const bool takesAddress = at(before) == "&" && !isTypeOrOperand(at(before - 1)) && at(before - 1) != "]";
        // A member may be an array, whose name is an address.
        return subscripts == dimensions && !takesAddress && !isAmong(at(before), {"++", "--"}) &&
               !isAmong(at(after),
                        {"++", "--", ".", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="});
    }

    // From a function's parameters, or from an initialiser, on.
    void readCode(size_t start, size_t end, const std::string& owner)
    {
        Uses& uses = uses_[owner];
        const size_t body = at(start) == "(" ? endOf(start) : start;
        // The names that hide variables, each with the depth of its block.
        std::vector<std::pair<std::string, int>> locals;
        int depth = 0;
        for (size_t place = start; place < end; ++place) {
            const std::string& token = at(place);
            depth += token == "{" ? 1 : (token == "}" ? -1 : 0);
            while (!locals.empty() && locals.back().second > depth) {
                locals.pop_back();
            }
            if (token == "static" && place >= body) {
                addStatics(place, owner);
            }
            const auto variable = variables_.find(token);
            const auto hides = [&token](const auto& local) { return local.first == token; };
            if (!isWord(token) || isAmong(at(place - 1), {".", "->"}) ||
                std::any_of(locals.begin(), locals.end(), hides)) {
                continue;
            }
            if (variable != variables_.end() && (place < body || isTypeOrOperand(at(place - 1)))) {
                locals.emplace_back(token, depth);
                continue;
            }
            uses.named.insert(token);
            if (variable != variables_.end() && !isOnlyRead(place, variable->second)) {
                uses.written.insert(token);
            }
        }
    }

    void addStatics(size_t start, const std::string& function)
    {
        for (const Declared& variable : declaredIn(start, find(start, {";"}))) {
            if (!variable.isConstant) {
                const std::string whole = join({at(variable.place), " of ", function, "()"});
                uses_[function].named.insert(whole);
                uses_[function].written.insert(whole);
            }
        }
    }

    const Tokens& tokens_;
    std::map<std::string, Uses>& uses_;
    // Those that are not constant, with their dimensions.
    std::map<std::string, size_t> variables_;
};

ProgramVariables::ProgramVariables(const Tokens& tokens)
{
    Reader(tokens, uses_).run();
    areWritten_ =
        std::any_of(uses_.begin(), uses_.end(), [](const auto& each) { return !each.second.written.empty(); });
}

ProgramVariables::Uses ProgramVariables::usesOf(const std::string& kernel) const
{
    Uses all;
    std::vector<std::string> pending{kernel};
    // The source may spell its name in a way that was not understood.
    for (auto each = uses_.begin(); uses_.count(kernel) == 0 && each != uses_.end(); ++each) {
        pending.push_back(each->first);
    }
    while (!pending.empty()) {
        const auto uses = uses_.find(pending.back());
        const bool isNew = all.named.insert(pending.back()).second;
        pending.pop_back();
        if (isNew && uses != uses_.end()) {
            pending.insert(pending.end(), uses->second.named.begin(), uses->second.named.end());
            all.written.insert(uses->second.written.begin(), uses->second.written.end());
        }
    }
    return all;
}

bool ProgramVariables::wantGroupsOfOne(const std::string& kernel) const
{
    const Uses uses = usesOf(kernel);
    const auto seesGroups = [](const std::string& name) {
        return isAmong(name, {"local", "__local", "barrier", "get_num_groups"}) || contains(name, "_local_") ||
               contains(name, "group_");
    };
    return !uses.written.empty() && std::none_of(uses.named.begin(), uses.named.end(), seesGroups);
}

void ProgramVariables::noteLaunch(const std::string& kernel, const Grid& grid)
{
    const Uses uses = usesOf(kernel);
    const std::string shape = shapeOf(grid);
    for (const auto& [variable, writer] : writers_) {
        if (uses.named.count(variable) != 0 && (writer.kernel != kernel || writer.shape != shape)) {
            const bool isOther = writer.kernel != kernel;
            fail(api.clEnqueueNDRangeKernel.name, CL_INVALID_OPERATION,
                 {"on this driver kernel \"", kernel, "\" would not see what ",
                  isOther ? join({"kernel \"", writer.kernel, "\" wrote"}) : join({"it wrote with ", writer.shape}),
                  isOther ? " to" : ", to", " the program-scope variable ", variable, "; keep that in a Buffer"});
        }
    }
    for (const std::string& variable : uses.written) {
        writers_[variable] = {kernel, shape};
    }
}

} // namespace rindow::cl
