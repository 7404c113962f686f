#include "array/kernels/kernel_source.hpp"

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

class RoutineWriter {
public:
    RoutineWriter(const cl::Device& device, KernelSource& kernel, bool spills)
        : library(worksInGroups(device) ? compiler::Library::Use::Routines : compiler::Library::Use::Vectors),
          device_(device), kernel_(kernel), spills_(spills)
    {
    }

    // Returns true if a loop around the expression can be vectorised.
    bool write(size_t slot, const array::FusedExpression& expression)
    {
        const auto [macro, function] = slotNames[slot];
        bool isStraight = true;
        bool canFail = false;
        for (size_t root = 0; root < expression.roots.size(); ++root) {
            array::Routine routine = array::lower(expression, root, device_.hasDouble, kernel_.faults);
            const uint32_t firstNumber = compiler::rangeInputCount + routine.function.argumentCount;
            const std::string name = join({function, root});
            compiler::Source source = emitRoutine(std::move(routine.function), routine.inputs, name, library);
            const char* own = expression.hasCoordinates ? "x, y, z" : "left, right";
            text += join({source.text, "#define ", macro, "_", root, "(", own, ") ", name, "(", own});
            for (size_t given = 0; expression.hasCoordinates && given < expression.givenCount; ++given) {
                text += join({", GIVEN(", given, ")"});
            }
            for (size_t kept = 0; expression.keepsRoots && kept < root; ++kept) {
                text += join({", KEPT(", kept, ")"});
            }
            for (compiler::Parameter& parameter : source.parameters) {
                text += ", " + argumentFor(std::move(parameter), slot, firstNumber);
            }
            text += ")\n";
            needsLongAtomics = needsLongAtomics || source.needsLongAtomics;
            isStraight = isStraight && source.isStraight;
            canFail = canFail || source.canFail;
        }
        text += join({"#define ", macro, " ", macro, "_0\n#define ", macro, "_FAILED ",
                      canFail ? "(*(volatile global uint*)fault_record != 0)\n" : "0\n"});
        kernel_.faults.firstOrigin += static_cast<uint32_t>(expression.origins.size());
        return isStraight;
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
        const bool isOfFaults = isRecord || parameter.kind == ParameterKind::Ticket;
        const bool isNumber = !isOfFaults && parameter.kind != ParameterKind::Array;
        parameter.index += isOfFaults ? 0 : slot * KernelSource::slotStride - (isNumber ? firstNumber : 0);
        std::vector<compiler::Parameter>& all = spills_ && isNumber ? kernel_.spilled : kernel_.parameters;
        const auto isSame = [&parameter](const compiler::Parameter& other) {
            return other.kind == parameter.kind && other.index == parameter.index;
        };
        const auto at = static_cast<size_t>(std::find_if(all.begin(), all.end(), isSame) - all.begin());
        std::string name = isRecord ? "fault_record" : join({"parameter_", at});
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
    bool isStraight = true;
    bool isEpilogueStraight = true;
    for (size_t slot = 0; slot < expressions.size(); ++slot) {
        if (expressions[slot] != nullptr && !routines.write(slot, *expressions[slot])) {
            (static_cast<Slot>(slot) == Slot::Epilogue ? isEpilogueStraight : isStraight) = false;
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
    all.define("IS_STRAIGHT", isStraight ? 1 : 0).define("IS_EPILOGUE_STRAIGHT", isEpilogueStraight ? 1 : 0);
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
