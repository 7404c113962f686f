#include "cl/program/named_types.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"

#include <algorithm>

// No query describes a type, but one gives a kernel's required group size, and that without a launch. So each question
// is a positive constant expression, which becomes the group size of a small kernel behind the program's source.
namespace rindow::cl {
namespace {

struct Question {
    std::string expression;
    // The identifier in it, which the source may have gone on to define as a macro.
    std::string name;
};

constexpr size_t unanswered = 0;
constexpr size_t notNumbers = 1;
// The answers from here on count through numberTypes().
constexpr size_t firstNumberType = 2;

struct NumberType {
    std::string spelling;
    const DType* element;
    unsigned width;
};

std::vector<NumberType> numberTypes()
{
    std::vector<NumberType> types{{"signed char", &dtypeOf(DTypeCode::Int8), 1}};
    for (const DType& dtype : dtypes) {
        for (const unsigned width : vectorWidths) {
            if (dtype.kind != NumberKind::Bool && *dtype.openclName != '\0') {
                types.push_back({join({dtype.openclName, width == 1 ? "" : std::to_string(width)}), &dtype, width});
            }
        }
    }
    return types;
}

// Defines RINDOW_OPENCL_KIND(type). It goes before the source, whose macros may give "float" another meaning.
std::string kindMacro()
{
    std::string text;
    std::string choices;
    size_t answer = firstNumberType;
    for (const auto& [spelling, element, width] : numberTypes()) {
        const std::string alias = join({"rindow_opencl_type_", answer});
        const std::string definition = join({"typedef ", spelling, " ", alias, ";\n"});
        if (element->isFloating() && element->size != sizeof(cl_float)) {
            const std::string extension = join({"cl_khr_fp", element->size * 8});
            text += join({"#ifdef ", extension, "\n#pragma OPENCL EXTENSION ", extension, " : enable\n", definition,
                          "#else\ntypedef struct { char absent; } ", alias, ";\n#endif\n"});
        } else {
            text += definition;
        }
        // The size tells float from double under the option -Dfloat=double.
        choices += join({"(__builtin_types_compatible_p(type, ", alias, ") & (sizeof(", alias,
                         ") == ", bytesOfVector(*element, width), ")) ? ", answer++, " : "});
    }
    return join({text, "#define RINDOW_OPENCL_KIND(type) (", choices, notNumbers, ")\n"});
}

std::string probeName(size_t number)
{
    return join({"rindow_opencl_probe_", number});
}

// Null if the compiler takes it in no form.
ExecutablePtr buildProbes(const Program& program, const DevicePtr& device, const std::vector<Question>& questions)
{
    // NVIDIA cannot assemble a kernel with a required group size and no parameter.
    std::string probes;
    for (size_t number = 0; number < questions.size(); ++number) {
        probes += join({"#undef ", questions[number].name, "\n__kernel __attribute__((reqd_work_group_size(",
                        questions[number].expression, ", 1, 1))) void ", probeName(number),
                        "(__global char* rindow_opencl_out) { *rindow_opencl_out = 0; }\n"});
    }
    // Clang generates no code for internal functions that nothing calls, which here are all those of the source.
    // An older one ignores these pragmas or refuses them, and then builds the whole program.
    constexpr std::pair<const char*, const char*> wrappings[] = {
        {"#pragma clang attribute push(__attribute__((internal_linkage)), apply_to = function)\n",
         "#pragma clang attribute pop\n"},
        {"", ""}};
    for (const auto& [opening, closing] : wrappings) {
        try {
            return program.buildVariant(device, kindMacro() + opening, closing + probes);
        } catch (const BuildError&) {
            continue;
        }
    }
    return nullptr;
}

// False, with nothing learnt, if the compiler refuses one of them.
bool ask(const Program& program, const std::vector<Question>& questions)
{
    const TraceSpan span(program.queues().work.tracer, "build", "types of parameters");
    const DevicePtr& device = program.executable().runsOn.front();
    const ExecutablePtr probes = buildProbes(program, device, questions);
    for (size_t number = 0; probes && number < questions.size(); ++number) {
        const auto kernel = adopt(api.clCreateKernel.create(probes->handle.get(), probeName(number).c_str()));
        const auto group = queryValue<Triple>(api.clGetKernelWorkGroupInfo, kernel.get(), device->id,
                                              CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
        program.executable().typeAnswers[questions[number].expression] = group[0];
    }
    return probes != nullptr;
}

bool isPartOfName(char letter)
{
    return static_cast<unsigned char>(letter) >= 0x80 || (letter >= '0' && letter <= '9') ||
           (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || contains("_$ ", {&letter, 1});
}

// Its kind, and then its size where the driver does not check that. None for a type without a name.
std::vector<Question> questionsAbout(const Program& program, const Parameter& parameter)
{
    std::string type = parameter.typeName;
    const bool hasStar = type.back() == '*';
    type.resize(type.size() - (hasStar ? 1 : 0));
    type.resize(type.find_last_not_of(' ') + 1);
    if (type.empty() || !std::all_of(type.begin(), type.end(), isPartOfName)) {
        return {};
    }
    const std::string name = type.substr(type.rfind(' ') + 1);
    const bool isValue = parameter.kind == ParameterKind::Value;
    if (!isValue && !hasStar) {
        type = join({"__typeof__(*(", type, ")0)"});
    }
    std::vector<Question> questions{{join({"RINDOW_OPENCL_KIND(", type, ")"}), name}};
    if (isValue && program.context().needs(Workaround::MeasureNamedTypes)) {
        questions.push_back({join({"sizeof(", type, ")"}), name});
    }
    return questions;
}

// One build answers for the whole kernel, unless one of its types has no name at the end of the source.
void answer(const Program& program, const Signature& signature, const std::vector<Question>& needed)
{
    std::vector<Question> all;
    for (const Parameter& parameter : signature) {
        if (parameter.isNamed) {
            const std::vector<Question> questions = questionsAbout(program, parameter);
            all.insert(all.end(), questions.begin(), questions.end());
        }
    }
    if (!ask(program, all) && (all.size() == needed.size() || !ask(program, needed))) {
        for (const Question& question : needed) {
            program.executable().typeAnswers.emplace(question.expression, unanswered);
        }
    }
}

} // namespace

NamedType findNamedType(Program& program, const Signature& signature, size_t index)
{
    const std::vector<Question> needed = questionsAbout(program, signature[index]);
    if (needed.empty() || program.source().empty()) {
        return {};
    }
    const auto& answers = program.executable().typeAnswers;
    const auto isOpen = [&](const Question& question) { return answers.count(question.expression) == 0; };
    if (std::any_of(needed.begin(), needed.end(), isOpen)) {
        answer(program, signature, needed);
    }
    const size_t kind = answers.at(needed.front().expression);
    NamedType found;
    found.isKnown = kind != unanswered;
    found.bytes = needed.size() > 1 ? answers.at(needed.back().expression) : 0;
    if (const auto types = numberTypes(); kind >= firstNumberType && kind - firstNumberType < types.size()) {
        found.element = types[kind - firstNumberType].element;
        found.width = types[kind - firstNumberType].width;
    }
    return found;
}

} // namespace rindow::cl
