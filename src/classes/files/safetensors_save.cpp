#include "classes/files/element_bytes.hpp"
#include "classes/files/safetensors.hpp"
#include "classes/files/safetensors_types.hpp"
#include "zend/json.hpp"

#include <numeric>

namespace rindow::classes {
namespace {

std::string descriptionOf(const NamedArray& named, size_t begin, size_t end)
{
    const TensorType* type = findTensorType(named.array.dtype());
    if (type == nullptr) {
        cl::refuse("arrays", {"at ", quotedName(named.name), " must not hold ", named.array.dtype().name,
                              ", which .safetensors lacks; use .npz or astype()"});
    }
    if (named.name == safetensorsMetadata) {
        cl::refuse("arrays", {"must not have the name \"", safetensorsMetadata, "\", which .safetensors reserves"});
    }
    std::string shape = textOf(named.array.shape());
    shape.erase(std::remove(shape.begin(), shape.end(), ' '), shape.end());
    return join({zend::jsonStringOf(named.name), R"(:{"dtype":")", type->name, R"(","shape":)", shape,
                 R"(,"data_offsets":[)", begin, ",", end, "]}"});
}

// It lists the arrays as they were given, whatever the order of their bytes.
std::string headerFor(const std::vector<NamedArray>& arrays, const std::vector<size_t>& order)
{
    std::vector<std::string> descriptions(arrays.size());
    size_t end = 0;
    for (const size_t index : order) {
        const size_t begin = std::exchange(end, end + ElementBytes(arrays[index].array).size());
        descriptions[index] = descriptionOf(arrays[index], begin, end);
    }
    std::string text = "{";
    for (const std::string& description : descriptions) {
        text.append(text.size() > 1 ? "," : "").append(description);
    }
    text += '}';
    text.append((0 - text.size()) % sizeof(uint64_t), ' ');
    const uint64_t size = text.size();
    if (size > maxSafetensorsHeaderBytes) {
        cl::refuse("arrays", {"must make a header of at most ", maxSafetensorsHeaderBytes, " bytes, but makes ", size});
    }
    return text.insert(0, reinterpret_cast<const char*>(&size), sizeof(size));
}

} // namespace

void saveSafetensors(const zend::Argument& path, const std::vector<NamedArray>& arrays)
{
    // With the widest elements first, each array is aligned for a reader that maps the file.
    std::vector<size_t> order(arrays.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&arrays](size_t one, size_t other) {
        return arrays[one].array.dtype().size > arrays[other].array.dtype().size;
    });
    const std::string header = headerFor(arrays, order);
    zend::OutputFile file(path);
    file.write(header);
    for (const size_t index : order) {
        ElementBytes(arrays[index].array).writeTo(file);
    }
    file.commit();
}

} // namespace rindow::classes
