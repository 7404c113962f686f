#include "array/kernels/fused_launch.hpp"

#include "array/kernels/binder.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/runtime/thread_state.hpp"
#include "support/lru_cache.hpp"

#include <cmath>

namespace rindow::kernels {
namespace {

constexpr size_t maxKernelSources = 2048;
constexpr size_t usualArguments = 24;

class StepReporter final : public cl::FaultReporter {
public:
    StepReporter(std::shared_ptr<const KernelSource> source, const Expressions& expressions)
        : source_(std::move(source))
    {
        for (const array::FusedExpression* expression : expressions) {
            if (expression != nullptr) {
                origins_.insert(origins_.end(), expression->origins.begin(), expression->origins.end());
            }
        }
    }

    void raise(const cl::FaultRecord& record) const override
    {
        const array::FaultTable& table = source_->faults;
        const compiler::Fault& fault = table.faults.at(record.failure - 1);
        const auto [file, line] = fault.location;
        throw array::Failure{fault, record, file == 0 ? origins_.at(line) : array::Origin{table.files[file], line}};
    }
    // Nothing is wrong until someone needs the values.
    void warn(const cl::FaultRecord& /*record*/) const override {}

private:
    std::shared_ptr<const KernelSource> source_;
    std::vector<array::Origin> origins_;
};

template <class Visit>
void forEachStorage(const Expressions& expressions, const Visit& visit)
{
    for (const array::FusedExpression* expression : expressions) {
        if (expression != nullptr) {
            std::for_each(expression->storages.begin(), expression->storages.end(), visit);
        }
    }
}

} // namespace

cl::MemoryPtr allocateOn(cl::Queue& queue, int64_t count, const cl::DType& dtype)
{
    return DryRun::current == nullptr ? array::bufferFor(queue, static_cast<size_t>(count) * dtype.size) : nullptr;
}

FusedLaunch::FusedLaunch(cl::Queue& queue, const Skeleton& skeleton, const Definitions& definitions, int64_t items)
    : queue_(queue), skeleton_(skeleton), definitions_(definitions),
      items_(items != 0 ? items : groupItemsOn(*queue.device()))
{
    arguments_.reserve(usualArguments);
}

FusedLaunch& FusedLaunch::fuse(Slot slot, const array::FusedExpression* expression, bool isComputed)
{
    expressions_[static_cast<size_t>(slot)] = expression;
    computed_[static_cast<size_t>(slot)] = isComputed ? expression : nullptr;
    return *this;
}

FusedLaunch& FusedLaunch::add(Pattern declaration, const cl::MemoryPtr& memory)
{
    declarations_.add(declaration);
    arguments_.push_back({memory, 0, 0});
    return *this;
}

FusedLaunch& FusedLaunch::add(Pattern declaration, const array::Array& stored)
{
    ofArguments_.add(stored.node->storage->errors, queue_);
    return add(declaration, stored.node->storage->readOnDevice(queue_));
}

FusedLaunch& FusedLaunch::addBits(Pattern declaration, uint64_t bits, size_t size)
{
    declarations_.add(declaration);
    arguments_.push_back({nullptr, bits, size});
    return *this;
}

std::shared_ptr<const KernelSource> FusedLaunch::source() const
{
    static thread_local LruCache<std::string, std::shared_ptr<const KernelSource>> known(maxKernelSources);
    static thread_local std::string key;
    const cl::Device& device = *queue_.device();
    key.assign(skeleton_.name) += '\0';
    definitions_.describeTo(key);
    key += {static_cast<char>(device.hasDouble), static_cast<char>(worksInGroups(device)),
            static_cast<char>(bitsFor(items_))};
    for (const cl::Workaround workaround : {cl::Workaround::HiddenArgumentsFirst, cl::Workaround::HideQuotients,
                                            cl::Workaround::BodyInFunction, cl::Workaround::MathOnHost}) {
        key += static_cast<char>(device.needs(workaround));
    }
    for (const array::FusedExpression* expression : expressions_) {
        key += expression != nullptr ? '+' : '-';
        if (expression != nullptr) {
            expression->describeTo(key);
        }
    }
    key.append(reinterpret_cast<const char*>(declarations_.begin()), declarations_.size() * sizeof(Pattern));
    if (const auto* found = known.find(key)) {
        return *found;
    }
    const cl::TraceSpan span(queue_.work().tracer, "build", "fuse", {skeleton_.name});
    return known.insert(key, std::make_shared<const KernelSource>(
                                 writeKernel(device, skeleton_, definitions_, declarations_, expressions_, items_)));
}

cl::OutcomePtr FusedLaunch::bind(cl::GeneratedKernel& kernel, const std::shared_ptr<const KernelSource>& source)
{
    const auto expressionOf = [this](const compiler::Parameter& parameter) {
        return expressions_[parameter.index / KernelSource::slotStride];
    };
    const auto memoryOf = [&](const compiler::Parameter& parameter) -> const cl::MemoryPtr& {
        return expressionOf(parameter)->storages[parameter.index % KernelSource::slotStride]->readOnDevice(queue_);
    };
    const auto bitsOf = [&](const compiler::Parameter& parameter) {
        return expressionOf(parameter)->numbers[parameter.index % KernelSource::slotStride];
    };
    const auto own = static_cast<cl_uint>(arguments_.size());
    for (cl_uint index = 0; index < own; ++index) {
        const auto& [memory, bits, size] = arguments_[index];
        size != 0 ? kernel.setNumber(index, &bits, size) : kernel.setMemory(index, memory);
    }
    if (!source->spilled.empty()) {
        std::vector<uint64_t> numbers(source->spilled.size());
        std::transform(source->spilled.begin(), source->spilled.end(), numbers.begin(), bitsOf);
        spilled_ =
            cl::Memory::allocate(cl::servicesOf(queue_.context()).memory, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                 numbers.size() * sizeof(uint64_t), numbers.data());
        kernel.setMemory(own + static_cast<cl_uint>(source->parameters.size()), spilled_);
    }
    cl::OutcomePtr outcome;
    bindGenerated(kernel, own, source->parameters, memoryOf, bitsOf, [&] {
        cl::FaultLog::Watch watch =
            cl::thisThread().faults.watchAlone(queue_, std::make_shared<StepReporter>(source, expressions_), true);
        outcome = watch.outcome;
        return watch;
    });
    return outcome;
}

double FusedLaunch::workOfExpressions() const
{
    size_t steps = 0;
    for (const array::FusedExpression* expression : computed_) {
        for (size_t at = 0; expression != nullptr && at < expression->callbacks.size(); ++at) {
            steps += expression->callbacks[at]->cost;
        }
        steps += expression != nullptr ? expression->steps.size() : 0;
    }
    const array::FusedExpression* element = computed_[static_cast<size_t>(Slot::Element)];
    return element != nullptr ? static_cast<double>(countOf(element->shape)) * static_cast<double>(steps) : 0;
}

void FusedLaunch::enqueue(cl::GeneratedKernel& kernel, cl_uint lastArgument, int64_t groups, double work) const
{
    static constexpr cl::Grid::Names names{"array", "array", "array"};
    const cl::Device& device = *queue_.device();
    const double launches = std::ceil(work / maxLaunchWorkOn(device));
    // With fewer groups than units, some would idle.
    const int64_t atOnce = launches > 1 ? std::max(divideUp(groups, static_cast<int64_t>(launches)),
                                                   static_cast<int64_t>(device.computeUnits))
                                        : groups;
    const auto items = static_cast<size_t>(items_);
    for (int64_t first = 0; first < groups; first += atOnce) {
        const auto firstGroup = static_cast<uint32_t>(first);
        kernel.setNumber(lastArgument, &firstGroup, sizeof(firstGroup));
        const auto count = static_cast<size_t>(std::min(atOnce, groups - first));
        const cl::Grid grid{names, 1, {count * items, 1, 1}, {items, 1, 1}, {}, true};
        queue_.submit({cl::api.clEnqueueNDRangeKernel.name, {}, false, false, cl::Ordering::None, skeleton_.name},
                      [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
                          kernel.launch(queue_, grid, {waits, waitCount}, event);
                      });
    }
}

void FusedLaunch::run(int64_t groups, array::PendingErrors& errors, std::optional<double> work)
{
    const std::shared_ptr<const KernelSource> written = source();
    if (DryRun::current != nullptr) {
        return DryRun::current->launches.push_back({skeleton_.name, written->text});
    }
    queue_.throttle(0);
    errors.add(ofArguments_, queue_);
    forEachStorage(computed_, [&](const array::Storage* storage) { errors.add(storage->errors, queue_); });
    cl::GeneratedKernel& kernel =
        cl::servicesOf(queue_.context())
            .generated.get(written->serial, queue_.device(), written->text, skeleton_.name, true);
    // A group above the usual size is for one kind of device, which runs it whatever it reports.
    if (items_ > 1 && items_ <= groupItemsOn(*queue_.device()) && static_cast<size_t>(items_) > kernel.maxItems() &&
        !queue_.device()->needs(cl::Workaround::DeviceLimitsGroups)) {
        lowerGroupsOn(*queue_.device(), kernel.maxItems());
    }
    const cl::OutcomePtr outcome = bind(kernel, written);
    enqueue(kernel, static_cast<cl_uint>(arguments_.size() + written->parameters.size() + (spilled_ ? 1 : 0)), groups,
            work ? *work : workOfExpressions());
    if (outcome) {
        cl::thisThread().faults.close(queue_);
        errors.add(outcome);
    }
    forEachStorage(computed_, [this](const array::Storage* storage) { storage->awaitIfShared(queue_); });
}

} // namespace rindow::kernels
