#include "cl/program/build_options.hpp"

#include "cl/core/error.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr std::string_view optionSpaces = " \t\r\n";

// Quotes stay in.
std::vector<std::string> optionWords(std::string_view text)
{
    std::vector<std::string> words(1);
    bool isQuoted = false;
    for (const char letter : text) {
        isQuoted = isQuoted != (letter == '"');
        if (isQuoted || !contains(optionSpaces, {&letter, 1})) {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    words.resize(words.size() - (words.back().empty() ? 1 : 0));
    return words;
}

bool hasSpace(const std::string& folder)
{
    return folder.find_first_of(optionSpaces) != std::string::npos;
}

bool isForLinkerAlone(std::string_view word)
{
    return isAmong(word, {"-create-library", "-enable-link-options"});
}

} // namespace

BuildOptions::BuildOptions(std::string_view text)
{
    const std::vector<std::string> words = optionWords(text);
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!startsWith(*word, "-I") || (*word == "-I" && word + 1 == words.end())) {
            others.push_back(*word);
            continue;
        }
        std::string folder = *word == "-I" ? *++word : word->substr(2);
        folder.erase(std::remove(folder.begin(), folder.end(), '"'), folder.end());
        folders.push_back(std::move(folder));
    }
}

bool BuildOptions::hasFolderWithSpace() const
{
    return std::any_of(folders.begin(), folders.end(), hasSpace);
}

std::string BuildOptions::optionThatReadsFiles() const
{
    // Not every driver heeds quotes.
    for (const std::string& other : others) {
        for (const std::string_view word : split(other, " \t\r\n\"")) {
            for (const std::string_view start : {"-i", "--i", "-X", "-Wp,", "-fmodule", "@"}) {
                if (startsWith(word, start)) {
                    return std::string(word);
                }
            }
        }
    }
    return "";
}

std::string BuildOptions::forCompiler(const std::vector<std::string>& searched) const
{
    std::string text;
    for (const std::string& folder : searched) {
        text += folder.empty() || hasSpace(folder) ? "" : join({"-I", folder, " "});
    }
    for (const std::string& word : others) {
        text += isForLinkerAlone(word) ? "" : word + " ";
    }
    return text;
}

std::string BuildOptions::forLinker() const
{
    std::string text;
    for (const std::string& word : others) {
        if (isForLinkerAlone(word)) {
            text += join({text.empty() ? "" : " ", word});
        }
    }
    return text;
}

std::string BuildOptions::asSingleWords(const char* call, int code) const
{
    std::string text;
    const auto add = [&](const std::string& word) {
        if (word.size() < 2 || word.front() != '-') {
            fail(call, code, {"options must start with \"-\", which \"", word, "\" does not"});
        }
        text += hasSpace(word) ? join({"\"", word, "\" "}) : word + " ";
    };
    for (const std::string& folder : folders) {
        add("-I" + (folder.empty() ? "." : folder));
    }
    for (auto word = others.begin(); word != others.end(); ++word) {
        std::string option = *word;
        option += isAmong(option, {"-D", "-U"}) && word + 1 != others.end() ? *++word : "";
        if (contains(option, "\\\"")) {
            fail(call, code, {"this driver cannot take a quotation mark within an option"});
        }
        option.erase(std::remove(option.begin(), option.end(), '"'), option.end());
        add(option);
    }
    return text;
}

bool allowVariables(std::string_view options)
{
    return contains(options, "-cl-std=") && !contains(options, "-cl-std=CL1");
}

} // namespace rindow::cl
