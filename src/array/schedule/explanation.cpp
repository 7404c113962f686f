#include "array/schedule/explanation.hpp"
#include "array/host/placement.hpp"

#include "array/graph/walk.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/schedule/execution.hpp"
#include "array/schedule/host_execution.hpp"
#include "array/schedule/planner.hpp"

#include <map>

namespace rindow::schedule {
namespace {

using array::Node;

const char* textOf(Reason reason)
{
    switch (reason) {
    case Reason::Requested:
        return "it is asked for";
    case Reason::Collective:
        return "no kernel can compute it for all its readers";
    case Reason::Indexed:
        return "it is read by index";
    case Reason::MayFail:
        return "a view would hide its errors";
    case Reason::Reshaped:
        return "strides cannot express how it is read";
    case Reason::TooLarge:
        return "the kernel that reads it is full";
    case Reason::LoopState:
        return "a loop carries it";
    case Reason::Shared:
        return "the program can ask for it again";
    case Reason::Repeated:
        break;
    }
    return "computing it at each read would cost more";
}

const char* textOf(const PlannedKernel& kernel)
{
    switch (kernel.kind) {
    case PlannedKernel::Kind::Elementwise:
        return kernel.matmul ? "matmul" : "elementwise";
    case PlannedKernel::Kind::Reduce:
        return kernel.matmul ? "matmul and reduction" : "reduction";
    case PlannedKernel::Kind::Rows:
        return "reductions by row";
    case PlannedKernel::Kind::Join:
        break;
    }
    return "join";
}

const char* nameOf(const Node::Step& step)
{
    constexpr const char* reductions[] = {"Sum", "Product", "Min", "Max", "Argmin", "Argmax", "Callback"};
    return step.operation == array::Operation::Reduce
               ? reductions[static_cast<size_t>(step.get<array::ReducedAxes>().kind)]
               : infoOf(step.operation).name;
}

class Explanation {
public:
    Explanation() = default;
    Explanation(const Explanation&) = delete;
    Explanation& operator=(const Explanation&) = delete;
    ~Explanation()
    {
        for (const array::NodePtr& node : pretended_) {
            node->storage.reset();
        }
    }

    void add(const PlannedKernel& kernel, size_t number, bool withSource)
    {
        const std::vector<Output> outputs = outputsOf(kernel);
        std::string reads;
        std::string steps;
        array::NodeSet seen;
        for (const Output& output : outputs) {
            describeBelow(*output.node, seen, reads, steps);
        }
        text +=
            join({"kernel ", number, ": ", textOf(kernel), " over ",
                  textOf(kernel.kind == PlannedKernel::Kind::Elementwise ? kernel.elements->node->shape : kernel.shape),
                  "\n", reads, "  computes ", steps, "\n"});

        kernels::DryRun dryRun;
        const bool isOnHost = runsOnHost(kernel);
        std::vector<array::Storage> computed = isOnHost ? std::vector<array::Storage>(outputs.size()) : launch(kernel);
        for (size_t at = 0; at < outputs.size(); ++at) {
            // Later kernels must see it as stored.
            pretended_.push_back(outputs[at].node);
            outputs[at].node->storage = std::make_shared<array::Storage>(std::move(computed[at]));
            text += join({"  stores ", labelOf(*outputs[at].node), ", since ", textOf(outputs[at].reason), "\n"});
        }
        std::string names;
        std::string sources;
        for (const auto& [name, source] : dryRun.launches) {
            names += join({names.empty() ? "" : ", ", name});
            sources += withSource ? join({"// ", name, "\n", source, "\n"}) : "";
        }
        text +=
            isOnHost ? "  runs on the host\n" : join({"  launches ", names.empty() ? "nothing" : names, "\n", sources});
    }

    std::string text;

private:
    // Such as "#2 float32 [3, 4]".
    std::string labelOf(const Node& node)
    {
        const size_t number = numbers_.try_emplace(&node, numbers_.size() + 1).first->second;
        return join({"#", number, " ", node.dtype.name, " ", textOf(node.shape)});
    }

    void describeBelow(const Node& node, array::NodeSet& seen, std::string& reads, std::string& steps)
    {
        if (!seen.insert(node) || (!node.storage && node.step.operation == array::Operation::Scalar)) {
            return;
        }
        if (node.storage) {
            reads += join({"  reads ", labelOf(node), "\n"});
            return;
        }
        for (const array::Array& operand : node.step.operands) {
            describeBelow(*operand.node, seen, reads, steps);
        }
        steps += join({steps.empty() ? "" : ", ", nameOf(node.step)});
    }

    std::map<const Node*, size_t> numbers_;
    std::vector<array::NodePtr> pretended_;
};

} // namespace

std::string explain(const array::NodePtr& node, bool withSource)
{
    Explanation explanation;
    size_t number = 0;
    const Plan plan = planFor({node});
    const host::WithinLargeWork within(hasLargeWork(plan));
    for (const PlannedKernel& kernel : plan) {
        explanation.add(kernel, ++number, withSource);
    }
    return number != 0 ? explanation.text
                       : join({"no kernel: the array is stored", node->storage->isOfHost ? " on the host\n" : "\n"});
}

} // namespace rindow::schedule
