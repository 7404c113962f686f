#pragma once

#include "array/graph/node.hpp"

// The nodes that share one storage: a base, and the aliases that view() has made of it.
namespace rindow::array {

// Visits the node too.
template <class Visit>
void forEachSharer(Node& node, const Visit& visit)
{
    Node& base = node.base ? *node.base : node;
    visit(base);
    for (const std::weak_ptr<Node>& entry : base.aliases) {
        if (const NodePtr alias = entry.lock()) {
            visit(*alias);
        }
    }
}

inline size_t countAliases(const Node& base)
{
    return std::count_if(base.aliases.begin(), base.aliases.end(), [](const auto& each) { return !each.expired(); });
}

// True if more than nodes have its storage, as for a persistent array.
inline bool isKeptElsewhere(const Node& node)
{
    return static_cast<size_t>(node.storage.use_count()) > 1 + countAliases(node.base ? *node.base : node);
}

// As isHeld(), for any of the sharers. An alias's own hold on its base does not count.
inline bool isAnySharerHeld(const Node& node)
{
    const Node& base = node.base ? *node.base : node;
    const auto isHeld = [](const std::weak_ptr<Node>& entry) {
        const Node* alias = entry.lock().get();
        return alias != nullptr && alias->isHeld();
    };
    return static_cast<size_t>(base.weak_from_this().use_count()) > base.readers.size() + countAliases(base) ||
           std::any_of(base.aliases.begin(), base.aliases.end(), isHeld);
}

} // namespace rindow::array
