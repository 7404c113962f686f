// DeviceArray::load() and save().

#include "classes/arrays/array_transfers.hpp"
#include "classes/files/element_bytes.hpp"
#include "classes/files/element_loader.hpp"
#include "zend/stream.hpp"

namespace rindow::classes {

RINDOW_METHOD(DeviceArray, load)
{
    const zend::Argument file = call.next();
    const LoadTarget target(call);
    zend::Value opened = zend::openForReading(file);
    const zend::InputStream stream({opened.get(), 1});
    const auto read = [&stream](char* bytes, size_t size) { return stream.read(bytes, size); };
    const array::NpyHeader header = array::readNpyHeader(read);
    const array::Array loaded = loadElements(header, {read, stream.sizeHint()}, target);
    setArray(call.result, [&] { return array::Array(loaded); });
}

RINDOW_METHOD(DeviceArray, save)
{
    const array::Array ready = readyToRead(thisArray(call));
    requireValues(ready);
    zend::OutputFile file(call.next());
    file.write(array::npyHeaderFor(ready.dtype(), ready.shape()));
    ElementBytes(ready).writeTo(file);
    file.commit();
}

} // namespace rindow::classes
