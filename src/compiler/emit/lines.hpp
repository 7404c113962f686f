#pragma once

#include "compiler/ir/ir.hpp"

#include <set>

namespace rindow::compiler {

// The indented lines of a function's body. It leaves out labels that nothing jumps to, and an empty `else`.
class Lines {
public:
    void add(Pieces text) { lines_.push_back({join(text), depth_, false}); }
    void open(Pieces head)
    {
        add({join(head), head.size() != 0 ? " {" : "{"});
        ++depth_;
    }
    void close()
    {
        --depth_;
        add({"}"});
    }
    void reopen(Pieces head)
    {
        --depth_;
        open({"} ", join(head)});
    }
    size_t depth() const { return depth_; }

    void addLabel(std::string name) { lines_.push_back({std::move(name), depth_, true}); }
    std::string jumpTo(const std::string& label) { return join({"goto ", *targets_.insert(label).first, ";"}); }

    std::string text() const
    {
        constexpr std::string_view emptyElse = "} else {\n";
        std::string all;
        for (const Line& line : lines_) {
            if (line.text == "}" && all.size() > emptyElse.size() &&
                std::string_view(all).substr(all.size() - emptyElse.size()) == emptyElse) {
                all.replace(all.size() - emptyElse.size(), emptyElse.size(), "}\n");
            } else if (!line.isLabel || targets_.count(line.text) != 0) {
                all.append(4 * (line.depth - (line.isLabel ? 1 : 0)), ' ').append(line.text);
                all += line.isLabel ? ":;\n" : "\n";
            }
        }
        return all;
    }

private:
    struct Line {
        std::string text;
        size_t depth;
        bool isLabel;
    };

    std::vector<Line> lines_;
    std::set<std::string> targets_;
    size_t depth_ = 1;
};

} // namespace rindow::compiler
