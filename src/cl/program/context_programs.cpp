#include "cl/program/context_programs.hpp"

#include "cl/program/disk_cache.hpp"
#include "cl/program/source_text.hpp"

namespace rindow::cl {
namespace {

constexpr size_t maxRemembered = 256;
constexpr size_t maxRememberedBytes = size_t{64} << 20U;

// True if the word follows # in any spelling, a comment, or __has_. In prose it seldom does.
bool mayBeDirective(std::string_view source, std::string_view word)
{
    for (size_t at = source.find(word, 1); at != std::string_view::npos; at = source.find(word, at + 1)) {
        const size_t last = source.find_last_not_of(" \t\f\v", at - 1);
        if (last != std::string_view::npos &&
            (contains("#:=_", source.substr(last, 1)) || (last > 0 && source.substr(last - 1, 2) == "*/"))) {
            return true;
        }
    }
    return false;
}

// The result then depends on more than the text: on other files, or on the clock.
bool dependsOnMore(const ContextPrograms::Request& request)
{
    const std::string text = withLinesJoined(request.source) + '\n' + request.options;
    const bool namesFiles =
        mayBeDirective(text, "include") || mayBeDirective(text, "import") || mayBeDirective(text, "embed");
    return (request.mayReadFiles && namesFiles) || contains(request.options, "-include") ||
           contains(request.options, "-imacros") || contains(text, "__DATE__") || contains(text, "__TIME");
}

} // namespace

ContextPrograms::ContextPrograms(ContextQueues& contextQueues) : queues(contextQueues), executables_(maxRememberedBytes)
{
}

ExecutablePtr ContextPrograms::build(const Request& request, FunctionRef<ExecutablePtr()> compile)
{
    const std::string& source = request.source;
    const std::string& options = request.options;
    // Neither holds a NUL.
    std::string key = options + '\0' + source;
    if (const ExecutablePtr* known = executables_.find(key)) {
        return *known;
    }
    const Context& context = queues.context;
    const bool isReusable = !dependsOnMore(request);
    ExecutablePtr built = isReusable ? loadFromDisk(context, queues.work.settings, source, options) : nullptr;
    if (!built) {
        built = compile();
        // Each Program has program-scope variables of its own, so one with any cannot be shared. Nor can it be stored:
        // PoCL loses their initialisers once the binaries have been asked for.
        if (!isReusable || built->mayHaveVariables(options)) {
            return built;
        }
        storeOnDisk(context, queues.work.settings, source, options, request.isGenerated, *built);
    }
    built->frozen = true;
    const size_t weight = std::max(key.size(), maxRememberedBytes / maxRemembered);
    return executables_.insert(std::move(key), std::move(built), weight);
}

} // namespace rindow::cl
