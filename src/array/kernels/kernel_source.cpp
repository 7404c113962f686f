#include "array/kernels/kernel_source.hpp"

#include "array/host/vector_math.hpp"
#include "array/kernels/work_split.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::kernels {
namespace {

using ParameterKind = compiler::Parameter::Kind;

// OpenCL promises room for 128.
constexpr size_t maxParameters = 120;
constexpr std::string_view prelude =
#include "array/kernels/prelude.cl"
    ;

struct SlotNames {
    const char* macro;
    const char* function;
};
constexpr SlotNames slotNames[] = {{"ELEMENT", "element"},   {"OTHER", "other"},  {"COMBINE", "combine"},
                                   {"EPILOGUE", "epilogue"}, {"LEFT", "of_left"}, {"RIGHT", "of_right"}};

struct Straightness {
    bool atOnce = true;
    bool inStages = true;
};

// How a skeleton calls a routine: at once, or prepared for many lanes as prelude.cl explains.
struct CallForms {
    std::string atOnce;
    std::string preparation;
    std::string prepared;
};

// `call` lacks the arguments of stages, and its last parenthesis.
CallForms formsWithFunctions(const std::string& routine, const std::string& call,
                             const std::vector<compiler::VectorFunction>& stages)
{
    CallForms forms{call + ", -1, 0", "", ""};
    std::string arrays;
    const auto arrayOf = [&](size_t stage, size_t operand) {
        return operand < stages[stage].arity ? join({routine, "_held_", stage, "_", operand}) : "0";
    };
    for (size_t stage = 0; stage < stages.size(); ++stage) {
        const compiler::VectorFunction& function = stages[stage];
        for (size_t operand = 0; operand < 2; ++operand) {
            arrays += join({", (", function.type, "*)", arrayOf(stage, operand)});
            forms.atOnce += ", 0";
            if (operand < function.arity) {
                forms.preparation += join(
                    {" HOLD(", function.type, ", ", function.vectorType, ", ", arrayOf(stage, operand), ", room)"});
            }
        }
    }
    const auto callIn = [&](size_t stage) { return join({call, ", ", stage, ", lane", arrays, ")"}); };
    for (size_t stage = 0; stage < stages.size(); ++stage) {
        forms.preparation += join({" EACH_LANE(count) ", callIn(stage), "; ", stages[stage].each, "(",
                                   arrayOf(stage, 0), ", ", arrayOf(stage, 1), ", count, ", stages[stage].loops, ");"});
    }
    return {forms.atOnce + ")", forms.preparation, callIn(stages.size())};
}

// A round works on copies and stores them all, since a store under a condition is slow in a vector.
CallForms formsWithRounds(const std::string& routine, const std::string& call,
                          const std::vector<std::string_view>& types)
{
    CallForms forms{call + ", -1", "", ""};
    std::string clear;
    std::string load;
    std::string store;
    std::string copies;
    std::string inPlace;
    for (size_t at = 0; at < types.size(); ++at) {
        const std::string array = join({routine, "_held_", at});
        forms.atOnce += ", 0";
        forms.preparation += join({" ", types[at], " ", array, "[room];"});
        clear += join({" ", array, "[lane] = 0;"});
        load += join({" ", types[at], " copy", at, " = ", array, "[lane];"});
        store += join({" ", array, "[lane] = copy", at, ";"});
        copies += join({", &copy", at});
        inPlace += join({", ", array, " + lane"});
    }
    forms.preparation += join({" EACH_LANE(count) {", clear, " ", call, ", 0", inPlace, "); }"});
    forms.preparation +=
        join({" EACH_ROUND(count) {", load, " ", call, ", 1", copies, ");", store, " goingOn += copy0; }"});
    return {forms.atOnce + ")", forms.preparation, join({call, ", 2", inPlace, ")"})};
}

std::string macrosFor(const std::string& macro, std::string_view own, const std::string& routine,
                      const std::string& arguments, const compiler::Source& source)
{
    const std::string call = join({routine, "(", arguments});
    CallForms forms{call + ")", "", call + ")"};
    if (!source.stages.empty()) {
        forms = formsWithFunctions(routine, call, source.stages);
    } else if (!source.carriedTypes.empty()) {
        forms = formsWithRounds(routine, call, source.carriedTypes);
    }
    return join({"#define ", macro, "(", own, ") ", forms.atOnce, "\n"}) +
           join({"#define PREPARE_", macro, "(room, count, ", own, ")", forms.preparation, "\n"}) +
           join({"#define PREPARED_", macro, "(", own, ") ", forms.prepared, "\n"});
}

class RoutineWriter {
public:
    RoutineWriter(const cl::Device& device, KernelSource& kernel, bool spills)
        : library(worksInGroups(device) ? compiler::Library::Use::Routines : compiler::Library::Use::Vectors,
                  device.needs(cl::Workaround::MathOnHost) && host::vectorMathLoops() != nullptr),
          device_(device), kernel_(kernel), spills_(spills)
    {
    }

    // Says whether a loop around the expression can be vectorised.
    Straightness write(size_t slot, const array::FusedExpression& expression)
    {
        const auto [macro, function] = slotNames[slot];
        Straightness straightness;
        bool canFail = false;
        for (size_t root = 0; root < expression.roots.size(); ++root) {
            array::Routine routine = array::lower(expression, root, device_.hasDouble, kernel_.faults);
            routine.function.workarounds.hideQuotients = device_.needs(cl::Workaround::HideQuotients);
            const uint32_t firstNumber = compiler::rangeInputCount + routine.function.argumentCount;
            const std::string name = join({function, root});
            compiler::Source source = emitRoutine(std::move(routine.function), routine.inputs, name, library);
            const char* own = expression.hasCoordinates ? "x, y, z" : "left, right";
            std::string arguments = own;
            for (size_t given = 0; expression.hasCoordinates && given < expression.givenCount; ++given) {
                arguments += join({", GIVEN(", given, ")"});
            }
            for (size_t kept = 0; expression.keepsRoots && kept < root; ++kept) {
                arguments += join({", KEPT(", kept, ")"});
            }
            for (compiler::Parameter& parameter : source.parameters) {
                arguments += ", " + argumentFor(std::move(parameter), slot, firstNumber);
            }
            text += source.text + macrosFor(join({macro, "_", root}), own, name, arguments, source);
            needsLongAtomics = needsLongAtomics || source.needsLongAtomics;
            straightness.inStages = straightness.inStages && source.isStraight;
            straightness.atOnce = straightness.atOnce && source.isStraight && source.stages.empty();
            canFail = canFail || source.canFail;
        }
        text += join({"#define ", macro, " ", macro, "_0\n#define ", macro, "_FAILED ",
                      canFail ? "(*(volatile global uint*)fault_record != 0)\n" : "0\n"});
        kernel_.faults.firstOrigin += static_cast<uint32_t>(expression.origins.size());
        return straightness;
    }

    compiler::Library library;
    std::string text;
    // The generated parameters, each after a comma.
    std::string declared;
    bool needsLongAtomics = false;

private:
    // All routines of a kernel share its parameters, so that the compiler sees when they read the same memory.
    std::string argumentFor(compiler::Parameter parameter, size_t slot, uint32_t firstNumber)
    {
        const bool isRecord = parameter.kind == ParameterKind::FaultRecord;
        const bool isLoops = parameter.kind == ParameterKind::HostLoops;
        const bool isOfKernel = isRecord || isLoops || parameter.kind == ParameterKind::Ticket;
        const bool isNumber = !isOfKernel && parameter.kind != ParameterKind::Array;
        parameter.index += isOfKernel ? 0 : slot * KernelSource::slotStride - (isNumber ? firstNumber : 0);
        std::vector<compiler::Parameter>& all = spills_ && isNumber ? kernel_.spilled : kernel_.parameters;
        const auto isSame = [&parameter](const compiler::Parameter& other) {
            return other.kind == parameter.kind && other.index == parameter.index;
        };
        const auto at = static_cast<size_t>(std::find_if(all.begin(), all.end(), isSame) - all.begin());
        std::string name = isRecord ? "fault_record"
                                    : (isLoops ? std::string(compiler::Library::hostLoops) : join({"parameter_", at}));
        if (spills_ && isNumber) {
            name = join({"*(global const ", parameter.type, "*)(spilled + ", at, ")"});
        } else if (at == all.size()) {
            declared += join({", ", parameter.type, " ", name});
        }
        if (at == all.size()) {
            all.push_back(std::move(parameter));
        }
        return name;
    }

    const cl::Device& device_;
    KernelSource& kernel_;
    bool spills_;
};

// Turns a list of parameters into the list of their names.
std::string namesIn(std::string_view parameters)
{
    std::string names;
    for (const std::string_view parameter : split(parameters, ",")) {
        names += join({names.empty() ? "" : ", ", parameter.substr(parameter.find_last_of(" *") + 1)});
    }
    return names;
}

} // namespace

KernelSource writeKernel(const cl::Device& device, const Skeleton& skeleton, const Definitions& definitions,
                         const Declarations& declarations, const Expressions& expressions, int64_t items)
{
    size_t parameters = declarations.size();
    for (const array::FusedExpression* expression : expressions) {
        parameters += expression != nullptr ? expression->numbers.size() + expression->storages.size() : 0;
    }
    KernelSource kernel;
    RoutineWriter routines(device, kernel, parameters > maxParameters);
    Straightness terms;
    Straightness epilogue;
    for (size_t slot = 0; slot < expressions.size(); ++slot) {
        const Straightness own =
            expressions[slot] != nullptr ? routines.write(slot, *expressions[slot]) : Straightness();
        if (static_cast<Slot>(slot) == Slot::Epilogue) {
            epilogue = own;
        } else {
            // Of the others, skeletons run only ELEMENT in stages.
            terms = {terms.atOnce && own.atOnce,
                     terms.inStages && (static_cast<Slot>(slot) == Slot::Element ? own.inStages : own.atOnce)};
        }
    }
    std::string own;
    for (const Pattern& declaration : declarations) {
        own += join({own.empty() ? "" : ", ", declaration.filledIn()});
    }
    own += join({routines.declared, kernel.spilled.empty() ? "" : ", global const long* spilled"});
    const std::string body = !worksInGroups(device) && device.needs(cl::Workaround::BodyInFunction)
                                 ? join({"#define BODY_ARGUMENTS ", namesIn(own), "\n"})
                                 : "";
    Definitions all = definitions;
    all.define("IS_STRAIGHT", terms.atOnce ? 1 : 0).define("IS_STRAIGHT_IN_STAGES", terms.inStages ? 1 : 0);
    all.define("IS_EPILOGUE_STRAIGHT", epilogue.atOnce ? 1 : 0);
    all.defineIf(epilogue.inStages && !epilogue.atOnce, "EPILOGUE_HAS_STAGES");
    all.define("IN_GROUPS", worksInGroups(device) ? 1 : 0).define("GROUP", items);
    // Every skeleton asks for its group before any condition.
    const std::string firstGroup =
        device.needs(cl::Workaround::HiddenArgumentsFirst)
            ? join({"(first_group + ", routines.library.use("zero_from_hidden_arguments"), "())"})
            : "first_group";
    kernel.text =
        join({compiler::pragmasFor(device.hasDouble, routines.needsLongAtomics, true), routines.library.text(),
              routines.text, "#define PARAMETERS ", own, "\n", body, "#define FIRST_GROUP ", firstGroup,
              "\n#define IS_", skeleton.name, "\n", all.text(), prelude, skeleton.source});
    return kernel;
}

} // namespace rindow::kernels
