#pragma once

#include "zend/call.hpp"

namespace rindow::zend {

// The pixels of a GdImage. GD is optional and has no C API for them, so its layout is tested once before it is used.
class GdPixels {
public:
    explicit GdPixels(const Argument& argument);
    // Makes `target` a new true-colour image.
    GdPixels(zval* target, size_t width, size_t height);

    size_t width() const;
    size_t height() const;
    // Four bytes a pixel, tightly packed, with alpha last and 255 for opaque.
    void readRgba(unsigned char* target) const;
    void write(const unsigned char* source, bool blueFirst) const;

    struct Layout;

private:
    const Layout* image_;
};

} // namespace rindow::zend
