#pragma once

#include "classes/arrays/array_object.hpp"
#include "classes/closures/translations.hpp"

namespace rindow::classes {

// A closure, translated for elements of certain dtypes, with what it has captured now.
class BoundCallback {
public:
    // It gets a row of `table`, if there is one, and one argument of each of `dtypes`. The device fills in the rest of
    // `options`.
    BoundCallback(const zend::Argument& closure, cl::QueuePtr queue, const std::vector<const cl::DType*>& dtypes,
                  opcodes::Options options, const zval* table = nullptr);

    const TranslatedKernel& translated() const { return *translated_; }
    // bool, int64 or floats: what it returns, and what that argument is once PHP has converted it as declared.
    const cl::DType& resultType() const;
    const cl::DType& argumentType(uint32_t position) const;
    // That argument's place among the routine's inputs.
    uint32_t inputOf(uint32_t position) const;

    // The step that calls it with those elements, which broadcast to the shape. If it returns lists, which add their
    // axes, they are stored at once.
    array::Array applyTo(const std::vector<array::Array>& elements, const array::Shape& shape) const;
    // The same, but where only the data bounds its lists, it waits, and runs again with more room if that was too
    // little.
    array::Array applyWithRoom(const std::vector<array::Array>& elements, const array::Shape& shape);

private:
    array::Node::Step stepFor(const std::vector<array::Array>& elements, const array::Shape& shape,
                              const std::vector<int64_t>& lengths) const;
    array::Array storedLists(const std::vector<array::Array>& elements, const array::Shape& shape,
                             const std::vector<int64_t>& lengths) const;
    // The lengths of the list that it returns for the first element.
    std::vector<int64_t> resultLengths(std::vector<array::Array> elements, const array::Shape& shape) const;
    array::Array captured(const opcodes::Finding& found, const compiler::Array& declared) const;

    cl::QueuePtr queue_;
    zend::Value samples_;
    opcodes::Launch launch_;
    TranslatedPtr translated_;
};

} // namespace rindow::classes
