#pragma once

#include <cstddef>

namespace rindow::array {

class Node;

// The pending nodes that have some node as an operand, once for each time. The list is intrusive: each reader owns its
// links, so adding one allocates nothing and cannot fail.
class Readers {
public:
    struct Link {
        Node* reader = nullptr;
        Link* previous = nullptr;
        Link* next = nullptr;
        // See Node::noteUnheld().
        bool isTold = false;
    };

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    // Null if there is none.
    Link* newest() const { return newest_; }

    void add(Link& link)
    {
        link.previous = newest_;
        link.next = nullptr;
        if (newest_ != nullptr) {
            newest_->next = &link;
        }
        newest_ = &link;
        ++size_;
    }

    void remove(const Link& link)
    {
        (link.next != nullptr ? link.next->previous : newest_) = link.previous;
        if (link.previous != nullptr) {
            link.previous->next = link.next;
        }
        --size_;
    }

private:
    Link* newest_ = nullptr;
    size_t size_ = 0;
};

} // namespace rindow::array
