#include "array/kernels/fused_launch.hpp"

#include "array/graph/lowering.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/runtime/thread_state.hpp"
#include "compiler/emit/source.hpp"

#include <cmath>
#include <unordered_map>

namespace rindow::kernels {
namespace {

using ParameterKind = compiler::Parameter::Kind;

constexpr size_t maxCompiled = 1024;
// Of the loops in a callback, which only its data can tell.
constexpr size_t assumedRounds = 32;
constexpr std::string_view prelude =
#include "array/kernels/prelude.cl"
    ;

struct RoutineName {
    const char* macro;
    const char* function;
    const char* arguments;
};

constexpr RoutineName routineNames[] = {
    {"ELEMENT", "element", "x, y, z"}, {"OTHER", "other", "x, y, z"}, {"COMBINE", "combine", "left, right"}};

class StepReporter final : public cl::FaultReporter {
public:
    StepReporter(std::shared_ptr<const array::FaultTable> table, std::vector<array::Origin> origins)
        : table_(std::move(table)), origins_(std::move(origins))
    {
    }

    void raise(const cl::FaultRecord& record) const override
    {
        const compiler::Fault& fault = table_->faults.at(record.failure - 1);
        const auto [file, line] = fault.location;
        throw array::Failure{fault, record, file == 0 ? origins_.at(line) : array::Origin{table_->files[file], line}};
    }
    // Nothing is wrong until someone needs the values.
    void warn(const cl::FaultRecord& /*record*/) const override {}

private:
    std::shared_ptr<const array::FaultTable> table_;
    std::vector<array::Origin> origins_;
};

bool isNumber(ParameterKind kind)
{
    return kind != ParameterKind::Array && kind != ParameterKind::FaultRecord && kind != ParameterKind::Ticket;
}

size_t stepsIn(const array::FusedExpression& expression)
{
    size_t steps = expression.steps.size();
    for (const array::Callback* callback : expression.callbacks) {
        steps += callback->routine.values.size() * (callback->mayLoop ? assumedRounds : 1);
    }
    return steps;
}

std::vector<array::Origin> originsOf(const std::array<const array::FusedExpression*, 2>& expressions)
{
    std::vector<array::Origin> origins;
    for (const array::FusedExpression* expression : expressions) {
        if (expression != nullptr) {
            origins.insert(origins.end(), expression->origins.begin(), expression->origins.end());
        }
    }
    return origins;
}

} // namespace

struct FusedLaunch::Compiled {
    uint64_t serial = compiler::newSerial();
    std::string text;
    // For each expression. An index is among its numbers or storages.
    std::array<std::vector<compiler::Parameter>, 2> parameters;
    array::FaultTable faults;
    // The numbers are too many for parameters, and come in a buffer, with eight bytes for each.
    bool spills = false;
};

std::string defineType(std::string_view name, const cl::DType& dtype)
{
    const bool isHalf = dtype.code == cl::DTypeCode::Float16;
    const char* stored = dtype.kind == cl::NumberKind::Bool ? "uchar" : dtype.openclName;
    return join({"#define ", name, " ", stored, "\n#define ", name, "_VALUE ", isHalf ? "float" : stored, "\n#define ",
                 name, isHalf ? "_IS_HALF 1\n" : "_IS_HALF 0\n"});
}

std::string define(std::string_view name, int64_t number)
{
    return join({"#define ", name, " ", number, "\n"});
}

cl::MemoryPtr allocateOn(const cl::Queue& queue, int64_t count, const cl::DType& dtype)
{
    cl::ContextMemory& home = cl::servicesOf(queue.context()).memory;
    home.servesArrays = true;
    return cl::Memory::scratch(home, static_cast<size_t>(count) * dtype.size);
}

std::shared_ptr<const FusedLaunch::Compiled> FusedLaunch::compile(const Skeleton& skeleton,
                                                                  const std::string& definitions) const
{
    const cl::Device& device = *queue_.device();
    auto compiled = std::make_shared<Compiled>();
    compiler::Library library(worksInGroups(device) ? compiler::Library::Use::Routines
                                                    : compiler::Library::Use::Vectors);
    std::string routines;
    std::string declared;
    bool needsLongAtomics = false;
    bool isStraight = true;
    size_t parameters = 0;
    for (const array::FusedExpression* expression : expressions_) {
        parameters += expression != nullptr ? expression->numbers.size() + expression->storages.size() : 0;
    }
    compiled->spills = parameters > array::FusedExpression::maxParameters;
    size_t spilled = 0;
    for (size_t which = 0; which < expressions_.size(); ++which) {
        if (expressions_[which] == nullptr) {
            continue;
        }
        const RoutineName& name = routineNames[expressions_[which]->combines() ? 2 : which];
        array::Routine routine = array::lower(*expressions_[which], device.hasDouble, compiled->faults);
        const uint32_t firstNumber = compiler::rangeInputCount + routine.function.argumentCount;
        compiler::Source source = emitRoutine(std::move(routine.function), routine.inputs, name.function, library);
        routines +=
            join({source.text, "#define ", name.macro, "(", name.arguments, ") ", name.function, "(", name.arguments});
        std::string hasFailed = "0";
        for (compiler::Parameter& parameter : source.parameters) {
            const std::string own = join({name.function, "_", compiled->parameters[which].size()});
            if (compiled->spills && isNumber(parameter.kind)) {
                routines += join({", *(global const ", parameter.type, "*)(spilled + ", spilled++, ")"});
            } else {
                declared += join({", ", parameter.type, " ", own});
                routines += ", " + own;
            }
            if (parameter.kind == ParameterKind::FaultRecord) {
                hasFailed = join({"(*(volatile global uint*)", own, " != 0)"});
            }
            parameter.index -= parameter.kind != ParameterKind::Array ? firstNumber : 0;
            compiled->parameters[which].push_back(std::move(parameter));
        }
        routines += join({")\n#define ", name.macro, "_FAILED ", hasFailed, "\n"});
        needsLongAtomics = needsLongAtomics || source.needsLongAtomics;
        isStraight = isStraight && source.isStraight;
    }
    // Every skeleton asks for its group before any condition.
    const std::string firstGroup = device.needs(cl::Workaround::HiddenArgumentsFirst)
                                       ? join({"(first_group + ", library.use("zero_from_hidden_arguments"), "())"})
                                       : "first_group";
    compiled->text = join({compiler::pragmasFor(device.hasDouble, needsLongAtomics, true), library.text(), routines,
                           "#define PARAMETERS ", declared, compiled->spills ? ", global const long* spilled" : "", ", uint first_group\n#define FIRST_GROUP ", firstGroup, "\n#define IS_STRAIGHT ", isStraight ? 1 : 0,
                           "\n#define IN_GROUPS ", worksInGroups(device) ? 1 : 0, "\n#define GROUP ", items_,
                           "\n#define IS_", name_, "\n", definitions, prelude, skeleton.source});
    return compiled;
}

FusedLaunch::FusedLaunch(cl::Queue& queue, const Skeleton& skeleton, const std::string& definitions,
                         const array::FusedExpression* element, const array::FusedExpression* second, int64_t items)
    : queue_(queue), name_(skeleton.name),
      items_(items != 0 ? items : groupItemsOn(*queue.device())), expressions_{element, second}
{
    static thread_local std::unordered_map<std::string, std::shared_ptr<const Compiled>> known;
    static thread_local std::string key;
    const cl::Device& device = *queue.device();
    key.assign(skeleton.name).append(definitions) += '\0';
    key += {static_cast<char>(device.hasDouble), static_cast<char>(worksInGroups(device)),
            static_cast<char>(device.needs(cl::Workaround::HiddenArgumentsFirst)), static_cast<char>(bitsFor(items_))};
    for (const array::FusedExpression* expression : expressions_) {
        key += expression != nullptr ? '+' : '-';
        if (expression != nullptr) {
            expression->describeTo(key);
        }
    }
    if (const auto found = known.find(key); found != known.end()) {
        compiled_ = found->second;
    } else {
        if (known.size() == maxCompiled) {
            known.clear();
        }
        const cl::TraceSpan span(queue.work().tracer, "build", "fuse", {skeleton.name});
        compiled_ = compile(skeleton, definitions);
        known.emplace(key, compiled_);
    }
    kernel_ =
        &cl::servicesOf(queue.context()).generated.get(compiled_->serial, queue.device(), compiled_->text, name_, true);
    if (items_ > 1 && static_cast<size_t>(items_) > kernel_->maxItems()) {
        lowerGroupsOn(device, kernel_->maxItems());
    }
}

FusedLaunch& FusedLaunch::add(const cl::MemoryPtr& memory)
{
    kernel_->setMemory(nextArgument_++, memory);
    return *this;
}

FusedLaunch& FusedLaunch::add(const array::Array& stored)
{
    ofArguments_.add(stored.node->storage->errors, queue_);
    return add(stored.node->storage->memory);
}

FusedLaunch& FusedLaunch::addBytes(const void* bytes, size_t size)
{
    kernel_->setNumber(nextArgument_++, bytes, size);
    return *this;
}

cl::OutcomePtr FusedLaunch::addGenerated()
{
    cl::FaultLog::Watch watch{};
    for (size_t which = 0; which < expressions_.size(); ++which) {
        for (const auto& [kind, index, type] : compiled_->parameters[which]) {
            if (compiled_->spills && isNumber(kind)) {
                continue;
            }
            if (kind == ParameterKind::Array) {
                add(expressions_[which]->storages[index]->memory);
            } else if (kind == ParameterKind::Ticket) {
                addBytes(&watch.ticket, sizeof(watch.ticket));
            } else if (kind != ParameterKind::FaultRecord) {
                // All devices and hosts of ours have the low bytes first.
                const bool isShort = kind == ParameterKind::Int32 || kind == ParameterKind::Float32;
                addBytes(&expressions_[which]->numbers[index], isShort ? sizeof(int32_t) : sizeof(int64_t));
            } else {
                if (!watch.outcome) {
                    const auto reporter = std::make_shared<StepReporter>(
                        std::shared_ptr<const array::FaultTable>(compiled_, &compiled_->faults), originsOf(expressions_));
                    watch = cl::thisThread().faults.watchAlone(queue_, reporter, true);
                }
                kernel_->setHandle(nextArgument_++, watch.record);
            }
        }
    }
    return watch.outcome;
}

void FusedLaunch::spill()
{
    std::vector<uint64_t> numbers;
    for (size_t which = 0; which < expressions_.size(); ++which) {
        for (const compiler::Parameter& parameter : compiled_->parameters[which]) {
            if (isNumber(parameter.kind)) {
                numbers.push_back(expressions_[which]->numbers[parameter.index]);
            }
        }
    }
    spilled_ = cl::Memory::allocate(cl::servicesOf(queue_.context()).memory, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                    numbers.size() * sizeof(uint64_t), numbers.data());
}

double FusedLaunch::workOfExpressions() const
{
    size_t steps = 0;
    for (const array::FusedExpression* expression : expressions_) {
        steps += expression != nullptr ? stepsIn(*expression) : 0;
    }
    const array::FusedExpression* element = expressions_[0];
    return element != nullptr ? static_cast<double>(element->lengths[0] * element->lengths[1] * element->lengths[2]) *
                                    static_cast<double>(steps)
                              : 0;
}

void FusedLaunch::run(int64_t groups, array::PendingErrors& errors, std::optional<double> work)
{
    static constexpr cl::Grid::Names names{"array", "array", "array"};
    errors.add(ofArguments_, queue_);
    for (const array::FusedExpression* expression : expressions_) {
        for (size_t at = 0; expression != nullptr && at < expression->storages.size(); ++at) {
            errors.add(expression->storages[at]->errors, queue_);
        }
    }
    if (compiled_->spills) {
        spill();
    }
    const cl::OutcomePtr outcome = addGenerated();
    if (spilled_) {
        add(spilled_);
    }
    const cl::Device& device = *queue_.device();
    const double launches = std::ceil((work ? *work : workOfExpressions()) / maxLaunchWorkOn(device));
    // With fewer, units would idle.
    const int64_t atOnce = launches > 1 ? std::max(divideUp(groups, static_cast<int64_t>(launches)),
                                                   static_cast<int64_t>(device.computeUnits))
                                        : groups;
    const auto items = static_cast<size_t>(items_);
    for (int64_t first = 0; first < groups; first += atOnce) {
        const auto firstGroup = static_cast<uint32_t>(first);
        kernel_->setNumber(nextArgument_, &firstGroup, sizeof(firstGroup));
        const auto count = static_cast<size_t>(std::min(atOnce, groups - first));
        const cl::Grid grid{names, 1, {count * items, 1, 1}, {items, 1, 1}, {}, true};
        queue_.submit({cl::api.clEnqueueNDRangeKernel.name, {}, false, false, cl::Ordering::None, name_},
                      [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
                          kernel_->launch(queue_, grid, {waits, waitCount}, event);
                      });
    }
    if (outcome) {
        cl::thisThread().faults.close(queue_);
        errors.add(outcome);
    }
    for (const array::FusedExpression* expression : expressions_) {
        if (expression != nullptr) {
            expression->noteQueued(queue_);
        }
    }
}

} // namespace rindow::kernels
