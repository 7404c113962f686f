#include "cl/program/source_tokens.hpp"

#include "cl/program/source_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

namespace rindow::cl {
namespace {

// Macros in a branch that the driver skips could grow without end.
constexpr size_t maxMacroDepth = 64;
constexpr size_t maxExpandedTokens = size_t{1} << 22U;

bool isLetterOrDigit(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$' ||
           (letter & 0x80) != 0;
}

size_t lengthOfToken(std::string_view rest)
{
    size_t length = 1;
    if (rest.front() == '"' || rest.front() == '\'') {
        while (length < rest.size() && rest[length] != rest.front() && rest[length] != '\n') {
            length += rest[length] == '\\' ? 2 : 1;
        }
        return length < rest.size() && rest[length] != '\n' ? length + 1 : 1;
    }
    if (isLetterOrDigit(rest.front())) {
        return static_cast<size_t>(std::find_if_not(rest.begin(), rest.end(), isLetterOrDigit) - rest.begin());
    }
    for (const std::string_view sign : {"<<=", ">>=", "...", "##", "++", "--", "->", "&&", "==", "!=",
                                        "<=",  ">=",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^="}) {
        if (startsWith(rest, sign)) {
            return sign.size();
        }
    }
    return length;
}

// The tokens of each line. The parameters of a macro, which follow its name without a space, start with "#(".
std::vector<Tokens> linesOf(std::string_view source)
{
    const std::string text = withLinesJoined(source);
    std::vector<Tokens> lines(1);
    for (size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        Tokens& line = lines.back();
        if (startsWith(rest, "//")) {
            at = text.find('\n', at);
        } else if (startsWith(rest, "/*")) {
            at = std::min(text.find("*/", at + 2), text.size()) + 2;
        } else if (std::isspace(static_cast<unsigned char>(rest.front())) != 0) {
            lines.resize(lines.size() + (text[at++] == '\n' ? 1 : 0));
        } else {
            const bool followsName = line.size() == 3 && line[0] == "#" && isLetterOrDigit(text[at - 1]);
            const std::string_view token = rest.substr(0, lengthOfToken(rest));
            line.emplace_back(followsName && token == "(" ? "#(" : token);
            at += token.size();
        }
    }
    return lines;
}

// The options -D as #define lines.
std::string definitionsIn(const std::string& options)
{
    std::string text;
    for (size_t at = options.find("-D"); at != std::string::npos; at = options.find("-D", at + 2)) {
        std::string definition = options.substr(at + 2, options.find(" -", at) - at - 2);
        definition.erase(std::remove(definition.begin(), definition.end(), '"'), definition.end());
        if (const size_t sign = definition.find('='); sign != std::string::npos) {
            definition[sign] = ' ';
        }
        text += join({"#define ", definition, "\n"});
    }
    return text;
}

// Splits at the commas between the parenthesis at `at` and its partner, and leaves `at` there.
std::vector<Tokens> takeArguments(const Tokens& tokens, size_t& at)
{
    std::vector<Tokens> arguments(1);
    for (int depth = 1; ++at < tokens.size();) {
        depth += tokens[at] == "(" ? 1 : (tokens[at] == ")" ? -1 : 0);
        if (depth == 0) {
            break;
        }
        if (depth == 1 && tokens[at] == ",") {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(tokens[at]);
        }
    }
    return arguments;
}

class Preprocessor {
public:
    explicit Preprocessor(const SourceBundle& bundle) : bundle_(bundle) {}

    Tokens run()
    {
        read(definitionsIn(bundle_.compilerOptions));
        read(bundle_.files.front().text);
        return std::move(result_);
    }

private:
    struct Macro {
        // Empty unless it takes arguments.
        std::vector<Tokens> parameters;
        Tokens body;
    };

    void read(std::string_view text)
    {
        Tokens code;
        for (const Tokens& line : linesOf(text)) {
            if (line.empty() || line[0] != "#") {
                code.insert(code.end(), line.begin(), line.end());
            } else if (line.size() > 2 && line[1] == "define") {
                expand(std::exchange(code, {}), result_);
                define(line);
            } else if (line.size() > 2 && (line[1] == "include" || line[1] == "import")) {
                expand(std::exchange(code, {}), result_);
                include(line[2]);
            }
        }
        expand(code, result_);
    }

    void include(const std::string& quoted)
    {
        for (size_t index = 1; index < bundle_.files.size() && depth_ < maxMacroDepth; ++index) {
            if (contains(quoted, SourceBundle::nameOf(index)) && included_.insert(index).second) {
                ++depth_;
                read(bundle_.files[index].text);
                --depth_;
            }
        }
    }

    void define(const Tokens& line)
    {
        Macro macro;
        size_t last = 2;
        if (line.size() > 3 && line[3] == "#(") {
            macro.parameters = takeArguments(line, ++last);
        }
        macro.body.assign(line.begin() + static_cast<ptrdiff_t>(std::min(last + 1, line.size())), line.end());
        // An #else that defines it as nothing must not hide what it may do.
        if (!macro.body.empty() || macros_.count(line[2]) == 0) {
            macros_[line[2]] = std::move(macro);
        }
    }

    void expand(const Tokens& tokens, Tokens& out)
    {
        for (size_t at = 0; at < tokens.size(); ++at) {
            const std::string& name = tokens[at];
            const auto macro = macros_.find(name);
            const bool isCall = at + 1 < tokens.size() && tokens[at + 1] == "(";
            if (name == "__attribute__" && isCall) {
                takeArguments(tokens, ++at);
            } else if (macro == macros_.end() || (!macro->second.parameters.empty() && !isCall) ||
                       active_.count(name) != 0 || depth_ >= maxMacroDepth || expanded_ > maxExpandedTokens) {
                out.push_back(name);
            } else {
                ++depth_;
                const Tokens body = macro->second.parameters.empty()
                                        ? substitute(macro->second, {})
                                        : substitute(macro->second, takeArguments(tokens, ++at));
                expanded_ += body.size() + 1;
                active_.insert(name);
                expand(body, out);
                active_.erase(name);
                --depth_;
            }
        }
    }

    Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments)
    {
        Tokens body;
        for (size_t at = 0; at < macro.body.size(); ++at) {
            const std::string& token = macro.body[at];
            const bool isPasted = at > 0 && macro.body[at - 1] == "##";
            const auto& parameters = macro.parameters;
            const bool isRest = token == "__VA_ARGS__";
            const auto first = static_cast<size_t>(
                std::find(parameters.begin(), parameters.end(), Tokens{isRest ? "..." : token}) - parameters.begin());
            Tokens part = first < parameters.size() || token == "##" ? Tokens() : Tokens{token};
            const size_t end = first < parameters.size() ? (isRest ? arguments.size() : first + 1) : 0;
            for (size_t index = first; index < std::min(end, arguments.size()); ++index) {
                part.insert(part.end(), index == first ? 0 : 1, ",");
                expand(arguments[index], part);
            }
            if (isPasted && !body.empty() && !part.empty()) {
                body.back() += part.front();
                part.erase(part.begin());
            }
            body.insert(body.end(), part.begin(), part.end());
        }
        return body;
    }

    const SourceBundle& bundle_;
    std::map<std::string, Macro> macros_;
    std::set<std::string> active_;
    std::set<size_t> included_;
    size_t depth_ = 0;
    size_t expanded_ = 0;
    Tokens result_;
};

bool hasLoop(std::string_view text)
{
    const auto isLoop = [](const std::string& word) {
        return word == "for" || word == "while" || word == "goto" || startsWith(word, "async_work_group_");
    };
    const std::vector<Tokens> lines = linesOf(text);
    return std::any_of(lines.begin(), lines.end(),
                       [&](const Tokens& line) { return std::any_of(line.begin(), line.end(), isLoop); });
}

} // namespace

bool isWord(std::string_view token)
{
    return !token.empty() && isLetterOrDigit(token.front());
}

bool mayLoop(const SourceBundle& bundle)
{
    return bundle.needsDriverSearch || hasLoop(definitionsIn(bundle.compilerOptions)) ||
           std::any_of(bundle.files.begin(), bundle.files.end(), [](const auto& file) { return hasLoop(file.text); });
}

Tokens tokensOf(const SourceBundle& bundle)
{
    return Preprocessor(bundle).run();
}

} // namespace rindow::cl
