#include "compiler/emit/source.hpp"

#include "compiler/emit/control_flow.hpp"
#include "compiler/ir/verify.hpp"
#include "compiler/passes/loop_hints.hpp"
#include "compiler/passes/simplify.hpp"
#include "compiler/passes/storage.hpp"

#include <atomic>

namespace rindow::compiler {
namespace {

constexpr size_t maxPrivateBytes = size_t{128} << 10U;
// OpenCL promises 1,024 bytes of arguments on any device, and each of ours takes at most 8.
constexpr size_t maxParameters = 128;
// Each stage is a loop to compile.
constexpr size_t maxStages = 12;

std::string_view widestTypeFor(Type type)
{
    return type == Type::Float32 ? "float" : (type == Type::Float64 ? "double" : (type == Type::Int ? "long" : "int"));
}

// Whether fusing a multiplication with an addition could change a float64.
bool multipliesDoubles(const Kernel& kernel)
{
    const auto multiplies = [&kernel](ValueId value) {
        const Instruction& made = kernel.function[value];
        return ((made.op == Op::Multiply || made.op == Op::Round) && made.type == Type::Float64) ||
               (made.op == Op::Quotient && static_cast<Rounding>(made.index) == Rounding::PreRounded);
    };
    return std::any_of(kernel.flow.order.begin(), kernel.flow.order.end(), [&](BlockId block) {
        const std::vector<ValueId>& values = kernel.function.blocks[block].values;
        return std::any_of(values.begin(), values.end(), multiplies);
    });
}

// Stages repeat the work that leads to a call, and give later calls no true result.
bool canRunInStages(const Kernel& kernel)
{
    return std::none_of(kernel.flow.order.begin(), kernel.flow.order.end(), [&](BlockId block) {
        const std::vector<ValueId>& values = kernel.function.blocks[block].values;
        return kernel.flow.loopOf[block] != none || std::any_of(values.begin(), values.end(), [&](ValueId value) {
                   return !kernel.function.canRepeat(kernel.function[value]);
               });
    });
}

// Writes the body first, and then declares what that has used.
class SourceWriter {
public:
    SourceWriter(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled, Library& library,
                 std::string_view prefix)
        : kernel_(kernel), function_(kernel.function), library_(library), variables_(kernel, plan, prefix),
          expressions_(variables_, library_), statements_(expressions_, body_), flow_(statements_, isUnrolled),
          arguments_(function_.argumentCount, none)
    {
    }

    Source writeKernel()
    {
        const bool roundsEachStep = expressions_.usesMad = multipliesDoubles(kernel_);
        writeParts();
        source_.text =
            join({pragmasFor(function_.hasDouble, source_.needsLongAtomics, roundsEachStep), library_.text(), tables(),
                  "\nkernel void ", Source::kernelName, "(", parameters_, ")\n{\n", head_.text(), body_.text(), "}\n"});
        return std::move(source_);
    }

    Source writeRoutine(std::string_view name)
    {
        expressions_.maxStages = canRunInStages(kernel_) ? maxStages : 0;
        writeParts();
        std::string arguments;
        for (uint32_t at = 0; at < arguments_.size(); ++at) {
            arguments +=
                join({at == 0 ? "" : ", ", widestTypeFor(function_.inputs[rangeInputCount + at].type), " ",
                      arguments_[at] != none ? variables_.nameOf(arguments_[at]) : variables_.newName("unused")});
        }
        source_.isStraight = source_.isStraight && !source_.hasLoops && !source_.canFail && library_.isStraight() &&
                             !expressions_.callsForOne;
        source_.carriedTypes = flow_.rounds.types();
        source_.stages = std::move(expressions_.stages);
        std::string ofStages = source_.stages.empty() ? flow_.rounds.parameters() : ",\n    int stage, long lane";
        for (size_t at = 0; at < source_.stages.size(); ++at) {
            const std::string_view type = source_.stages[at].type;
            ofStages += join({", ", type, "* firsts", at, ", ", type, "* seconds", at});
        }
        const ValueId result = function_.result();
        source_.text =
            join({tables(), "\nstatic __attribute__((always_inline)) ",
                  result != none ? widestTypeFor(function_[result].type) : "void", " ", name, "(", arguments,
                  parameters_.empty() ? "" : ",", parameters_, ofStages, ")\n{\n", head_.text(), body_.text(), "}\n"});
        return std::move(source_);
    }

private:
    void writeParts()
    {
        flow_.write();
        source_.canFail = variables_.barriers.canFail;
        source_.hasLoops = flow_.hasLoops;
        writeMask();
        declareArrays();
        for (const BlockId block : kernel_.flow.order) {
            for (const std::vector<ValueId>* list : {&function_.blocks[block].phis, &function_.blocks[block].values}) {
                std::for_each(list->begin(), list->end(), [this](ValueId value) { declare(value); });
            }
        }
        if (variables_.barriers.canFail) {
            addParameter({Parameter::Kind::FaultRecord, 0, "global long*"}, "record");
            addParameter({Parameter::Kind::Ticket, 0, "uint"}, "ticket");
        }
        if (expressions_.callsHost) {
            addParameter({Parameter::Kind::HostLoops, 0, "long"}, Library::hostLoops);
        }
        if (kernel_.steering.hasBarriers || variables_.barriers.canFail) {
            head_.add({"uint failure = 0; long first = 0, second = 0;"});
        }
        if (statements_.wordCount != 0) {
            head_.add({"long words[", statements_.wordCount, "] = {0};"});
        }
        prepareGroup();
        // A routine's numbers need not be parameters of the kernel that calls it.
        if (function_.exit == none && source_.parameters.size() > maxParameters) {
            function_.refuse(function_[0].location,
                             {"A kernel takes at most ", maxParameters,
                              " arrays, lengths and numbers, with those that it captures; put the numbers in a list"});
        }
    }

    void addParameter(Parameter parameter, std::string_view name)
    {
        // Oclgrind cannot run what inlining makes of `restrict`, so that is left to the kernel that calls a routine.
        const size_t length = function_.exit != none ? parameter.type.find(" restrict") : std::string::npos;
        parameters_ += join({parameters_.empty() ? "\n    " : ",\n    ", parameter.type.substr(0, length), " ", name});
        source_.parameters.push_back(std::move(parameter));
    }

    void writeMask()
    {
        if (function_.workarounds.hiddenArgumentsFirst) {
            head_.add({"if (", library_.use("zero_from_hidden_arguments"), "()) return;"});
        }
        for (size_t dimension = 0; dimension < function_.ends.size(); ++dimension) {
            const ValueId end = function_.ends[dimension];
            const std::string_view type = variables_.typeOf(end) == "int" ? "uint" : "ulong";
            const std::string limit = expressions_.as(type, end);
            // Whole groups then get a loop with no masked stores, which are slow.
            const std::string inLastGroup = dimension == 0 && function_.workarounds.askForVectors && !source_.hasLoops
                                                ? join({"(get_group_id(0) + 1) * get_local_size(0) > ", limit, " && "})
                                                : "";
            head_.add({"if (", inLastGroup, "(", type, ")get_global_id(", dimension, ") >= ", limit, ") return;"});
        }
    }

    void declareArrays()
    {
        for (uint32_t index = 0; index < function_.arrays.size(); ++index) {
            const Array& array = function_.arrays[index];
            const std::string& name = variables_.nameOfArray(index);
            const std::string_view type = elementType(*array.dtype);
            if (!array.isRead && !array.isWritten) {
                continue;
            }
            if (!array.isLocal()) {
                // With `restrict`, a compiler may assume that a barrier changes nothing in it.
                const bool isShared = array.isWritten && kernel_.steering.hasBarriers;
                addParameter({Parameter::Kind::Array, index,
                              join({"global ", array.isWritten ? "" : "const ", type, isShared ? "*" : "* restrict"})},
                             name);
                continue;
            }
            // OpenCL C allows no variable of type half, so the memory is declared as ushort.
            const bool isHalf = array.dtype->code == cl::DTypeCode::Float16;
            const std::string memory = isHalf ? variables_.newName("bits") : name;
            head_.add({"local ", isHalf ? "ushort" : type, " ", memory, "[", std::max(array.localLength, 1U), "];"});
            if (isHalf) {
                head_.add({"local half* ", name, " = (local half*)", memory, ";"});
            }
            zeroed_.emplace_back(memory, array.localLength);
            source_.localBytes += size_t{array.localLength} * array.dtype->size;
        }
    }

    void declare(ValueId value)
    {
        const Instruction& made = function_[value];
        const std::string_view type = variables_.typeOf(value);
        source_.isStraight = source_.isStraight && made.op != Op::Atomic && !made.isArray();
        source_.needsLongAtomics =
            source_.needsLongAtomics || (made.op == Op::Atomic && function_.arrays[made.array].dtype->size == 8);
        if (!variables_.hasName(value)) {
            return;
        }
        if (made.op == Op::Input && made.index - rangeInputCount < arguments_.size()) {
            arguments_[made.index - rangeInputCount] = value;
        } else if (made.op == Op::Input) {
            using Kind = Parameter::Kind;
            const Kind asInt = type == "int" ? Kind::Int32 : Kind::Int64;
            const Kind asFloat = type == "float" ? Kind::Float32 : Kind::Float64;
            addParameter({isFloat(made.type) ? asFloat : asInt, made.index, std::string(type)},
                         variables_.nameOf(value));
        } else if (made.isArray()) {
            declarePrivate(value, type);
        } else if (variables_.isHoisted(value)) {
            declareVariable(variables_.isKept(value), {type, " ", variables_.declaredName(value)});
        }
    }

    void declarePrivate(ValueId value, std::string_view type)
    {
        const Instruction& made = function_[value];
        const std::string declaration =
            join({type, " ", variables_.declaredName(value), "[", std::max(made.length, 1U), "]"});
        const bool isConstant = isTable(function_, value);
        size_t& bytes = isConstant ? tableBytes_ : source_.privateBytes;
        bytes += size_t{made.length} * (type == "int" || type == "float" ? 4 : 8);
        if (const size_t maxBytes = isConstant ? maxTableBytes : maxPrivateBytes; bytes > maxBytes) {
            function_.refuse(made.location,
                             {"The ", isConstant ? "literal" : "private", " arrays of a kernel take at most ",
                              maxBytes >> 10U, " KiB in all; pass a Buffer for this one"});
        }
        if (!isConstant) {
            return declareVariable(variables_.isKept(value), {declaration});
        }
        tableFields_ += join({" ", declaration, ";"});
        tableValues_ += "\n    {";
        for (const ValueId element : made.operands) {
            tableValues_ += join({tableValues_.back() == '{' ? "" : ", ", expressions_.bare(element)});
        }
        tableValues_ += "},";
    }

    // All tables go in one struct, since a device may allow only eight variables in constant memory.
    std::string tables() const
    {
        return tableFields_.empty() ? ""
                                    : join({"\nconstant struct {", tableFields_, " } ", variables_.tablesName(), " = {",
                                            tableValues_, "\n};\n"});
    }

    void declareVariable(bool isKept, Pieces declaration)
    {
        if (isKept) {
            kept_ += join({join(declaration), "; "});
            source_.privateBytes += sizeof(int64_t);
        } else {
            head_.add({join(declaration), ";"});
        }
    }

    void prepareGroup()
    {
        const bool takesTurns = source_.takesTurns = variables_.barriers.takesTurns();
        if (statements_.usesCollectives) {
            head_.add({"local long scratch[", function_.groupItems, "];"});
            declareVariable(takesTurns, {"long low, high"});
            source_.localBytes += size_t{function_.groupItems} * sizeof(int64_t);
        }
        if (variables_.barriers.style == BarrierStrategy::Style::Stopping) {
            head_.add({"local int stopping[2];"});
            head_.add({"int phase = 0;"});
            zeroed_.emplace_back("stopping", 2);
            source_.localBytes += 2 * sizeof(int32_t);
        }
        if (!kept_.empty()) {
            head_.add({"struct { ", kept_, "} own[", function_.groupItems, "];"});
        }
        if (!takesTurns && (statements_.usesCollectives || !zeroed_.empty())) {
            head_.add({"const int item = ", itemInGroup, ";"});
        }
        for (const auto& [name, length] : zeroed_) {
            head_.add({"for (int k = ", takesTurns ? "0" : "item", "; k < ", length,
                       "; k += ", takesTurns ? 1 : function_.groupItems, ") ", name, "[k] = 0;"});
        }
        if (!takesTurns && !zeroed_.empty() && function_.groupItems > 1) {
            head_.add({barrierCall});
        }
    }

    const Kernel& kernel_;
    const Function& function_;
    Library& library_;
    Lines head_;
    Lines body_;
    Variables variables_;
    Expressions expressions_;
    Statements statements_;
    ControlFlow flow_;
    Source source_;
    // The values of a routine's arguments; none for one that it does not use.
    std::vector<ValueId> arguments_;
    std::string parameters_;
    std::string tableFields_;
    std::string tableValues_;
    std::string kept_;
    size_t tableBytes_ = 0;
    std::vector<std::pair<std::string, uint32_t>> zeroed_;
};

} // namespace

Source emit(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled)
{
    Library library;
    return SourceWriter(kernel, plan, isUnrolled, library, "").writeKernel();
}

Source emitRoutine(Function function, const std::vector<Interval>& inputs, std::string_view name, Library& library)
{
    verifyIfEnabled(function, "lowering an array expression");
    simplify(function);
    const Kernel kernel(std::move(function));
    const Plan plan = planFor(kernel, inputs);
    const std::string prefix = join({name, "_"});
    return SourceWriter(kernel, plan, chooseUnrolling(kernel, plan), library, prefix).writeRoutine(name);
}

uint64_t newSerial()
{
    static std::atomic<uint64_t> last{0};
    return ++last;
}

std::string pragmasFor(bool hasDouble, bool needsLongAtomics, bool roundsEachStep)
{
    // Some drivers print their warnings, whatever the options.
    return join({"#pragma clang diagnostic ignored \"-Weverything\"\n",
                 hasDouble ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" : "",
                 needsLongAtomics ? "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n"
                                    "#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable\n"
                                  : "",
                 roundsEachStep ? "#pragma OPENCL FP_CONTRACT OFF\n" : ""});
}

} // namespace rindow::compiler
