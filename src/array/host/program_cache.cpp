#include "array/host/program_cache.hpp"

#include "array/host/assembler.hpp"
#include "support/lru_cache.hpp"

namespace rindow::host {
namespace {

constexpr size_t maxPrograms = 2048;

} // namespace

ProgramPtr programFor(const array::FusedExpression& expression, const cl::Device& device)
{
    static thread_local LruCache<std::string, ProgramPtr> known(maxPrograms);
    static thread_local std::string key;
    key.assign(1, static_cast<char>(device.hasDouble));
    expression.describeTo(key);
    if (const ProgramPtr* found = known.find(key)) {
        return *found;
    }
    auto program = std::make_shared<Program>();
    assemble(lower(expression, 0, device.hasDouble, program->faults).function, *program);
    return known.insert(key, std::move(program));
}

const Program& programFor(const array::Node::Step& step, const cl::DType& dtype)
{
    static thread_local std::unordered_map<uint64_t, ProgramPtr> known;
    const cl::QueuePtr& queue = step.operands.front().queue();
    uint64_t key = (queue->device()->hasDouble ? 2 : 1) << 16U | static_cast<uint64_t>(step.operation) << 8U |
                   static_cast<uint64_t>(dtype.code);
    for (const array::Array& operand : step.operands) {
        key = key << 8U | static_cast<uint64_t>(operand.dtype().code);
    }
    ProgramPtr& program = known[key];
    if (!program) {
        array::Node::Step ofArguments{step.operation};
        std::vector<array::NodePtr> arguments;
        for (const array::Array& operand : step.operands) {
            arguments.push_back(ofArguments.operands.emplace_back(array::argumentOf(queue, operand.dtype())).node);
        }
        const auto node = std::make_shared<array::Node>(queue, dtype, array::Shape(), std::move(ofArguments));
        array::FusedExpression expression({}, {array::Array::of(node)}, arguments);
        expression.hasCoordinates = false;
        program = programFor(expression, *queue->device());
    }
    return *program;
}

} // namespace rindow::host
