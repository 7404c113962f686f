// Breaks a sound function in many ways, and prints what the verifier says of each.

#include "compiler/ir/builder.hpp"
#include "compiler/ir/verify.hpp"
#include "support/function_ref.hpp"

#include <iostream>

namespace {

using namespace rindow::compiler;

// The routine `x < 0 ? x + x : x`.
struct Sample {
    Sample()
    {
        Builder builder(function);
        function.inputs.push_back({"x", Type::Int});
        input = builder.input(rangeInputCount);
        half = builder.real(Type::Float32, 0.5);
        test = builder.add(Op::Less, Type::Bool, {input, builder.integer(0)});
        top = builder.block;
        sides = builder.branch(test);
        builder.block = sides[0];
        sum = builder.add(Op::Add, Type::Int, {input, input});
        bottom = builder.block = builder.addBlock();
        builder.jump(sides[0], bottom);
        builder.jump(sides[1], bottom);
        phi = builder.addPhi(Type::Int, none);
        function[phi].operands = {sum, input};
        builder.giveBack(phi);
    }

    Function function;
    ValueId input, half, test, sum, phi;
    BlockId top, bottom;
    std::array<BlockId, 2> sides{};
};

void show(const char* damage, rindow::FunctionRef<void(Sample&, Function&)> change)
{
    Sample sample;
    change(sample, sample.function);
    std::cout << damage << ": ";
    try {
        verify(sample.function, "a test");
        std::cout << "sound\n";
    } catch (const std::logic_error& error) {
        const std::string_view message = error.what();
        std::cout << message.substr(message.find("after")) << "\n";
    }
}

} // namespace

int main() // NOLINT(bugprone-exception-escape): an exception fails the test
{
    show("nothing", [](Sample&, Function&) {});
    show("no blocks", [](Sample&, Function& f) { f.blocks.clear(); });
    show("wild edge", [](Sample& s, Function& f) { f.blocks[s.top].successors[0] = 99; });
    show("one-way edge", [](Sample& s, Function& f) { f.blocks[s.bottom].predecessors.pop_back(); });
    show("wrong terminator", [](Sample& s, Function& f) { f.blocks[s.top].terminator = Terminator::Jump; });
    show("no terminator", [](Sample& s, Function& f) {
        f.blocks[s.sides[1]] = {{}, {}, {s.top}, {}};
        f.blocks[s.bottom].predecessors.pop_back();
        f[s.phi].operands.pop_back();
    });
    show("int condition", [](Sample& s, Function& f) { f.blocks[s.top].operand = s.input; });
    show("wild operand", [](Sample& s, Function& f) { f[s.sum].operands[1] = none; });
    show("removed operand", [](Sample& s, Function& f) { f.blocks[s.sides[0]].values.clear(); });
    show("own operand", [](Sample& s, Function& f) { f[s.sum].operands[1] = s.sum; });
    show("use past a join", [](Sample& s, Function& f) { f.blocks[s.bottom].operand = s.sum; });
    show("swapped phi", [](Sample& s, Function& f) { f[s.phi].operands = {s.input, s.sum}; });
    show("short phi", [](Sample& s, Function& f) { f[s.phi].operands.pop_back(); });
    show("phi of two types", [](Sample& s, Function& f) { f[s.phi].operands[1] = s.half; });
    show("two definitions", [](Sample& s, Function& f) { f.blocks[s.sides[0]].values.push_back(s.sum); });
    show("missing operand", [](Sample& s, Function& f) { f[s.sum].operands.pop_back(); });
    show("mixed operands", [](Sample& s, Function& f) { f[s.test].operands[1] = s.half; });
    show("wild fault", [](Sample& s, Function& f) { f[s.sum].fault = 0; });
    show("wild array", [](Sample& s, Function& f) {
        f[s.sum].op = Op::Load;
        f[s.sum].operands.pop_back();
    });
}
