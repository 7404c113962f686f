#include "zend/gd.hpp"

#include <atomic>

namespace rindow::zend {

// The start of gdImage, which is the same in libgd and in PHP's bundled copy.
struct GdPixels::Layout {
    unsigned char** indexedRows;
    int width, height, colorCount;
    int red[256], green[256], blue[256], unusedEntries[256];
    int transparent;
    void* polygon;
    int polygonSize;
    void *brush, *tile;
    int brushColors[256], tileColors[256];
    int styleLength, stylePosition;
    void* style;
    int interlace, thickness;
    int alpha[256];
    int isTrueColor;
    uint32_t** rows;
};

namespace {

// GD's alpha runs the other way, from 0 (opaque) to 127.
constexpr uint32_t clear = 127;

Value callGd(const char* function, std::vector<zval> arguments)
{
    if (zend_hash_str_find(CG(function_table), function, strlen(function)) == nullptr) {
        raise(spl_ce_RuntimeException, {"This needs ", function, "() of the gd extension; install php-gd"});
    }
    Value name;
    set(name.get(), function);
    return callFunction(name.get(), static_cast<uint32_t>(arguments.size()), arguments.data());
}

template <class Integer>
zval scalar(Integer number)
{
    zval value;
    set(&value, number);
    return value;
}

// The object holds nothing but the pointer, right before its zend_object.
const GdPixels::Layout* layoutOf(const zval* value)
{
    if (Z_TYPE_P(value) != IS_OBJECT || view(Z_OBJCE_P(value)->name) != "GdImage" ||
        Z_OBJ_HT_P(value)->offset != sizeof(void*)) {
        return nullptr;
    }
    return reinterpret_cast<GdPixels::Layout**>(Z_OBJ_P(value))[-1];
}

void requireKnownLayout()
{
    static std::atomic<bool> tested{false};
    if (tested) {
        return;
    }
    constexpr uint32_t color = 0x123456;
    Value sample = callGd("imagecreatetruecolor", {scalar(3), scalar(2)});
    callGd("imagesetpixel", {*sample.get(), scalar(2), scalar(1), scalar(color)});
    const GdPixels::Layout* image = layoutOf(sample.get());
    if (image == nullptr || image->width != 3 || image->height != 2 || image->transparent != -1 ||
        image->thickness != 1 || image->isTrueColor != 1 || image->rows[1][2] != color) {
        raise(spl_ce_RuntimeException,
              {"This version of GD keeps its pixels in a way that rindow_opencl does not know"});
    }
    tested = true;
}

uint32_t colorAt(const GdPixels::Layout& image, size_t x, size_t y)
{
    if (image.isTrueColor != 0) {
        const uint32_t color = image.rows[y][x];
        return static_cast<int>(color) == image.transparent ? color | clear << 24U : color;
    }
    const int index = image.indexedRows[y][x];
    const auto channel = [index](const int* palette) { return static_cast<uint32_t>(palette[index]) & 0xffU; };
    const uint32_t alpha = index == image.transparent ? clear : channel(image.alpha);
    return alpha << 24U | channel(image.red) << 16U | channel(image.green) << 8U | channel(image.blue);
}

} // namespace

GdPixels::GdPixels(const Argument& argument) : image_(layoutOf(argument.value()))
{
    if (image_ == nullptr) {
        argument.refuseType("GdImage");
    }
    requireKnownLayout();
}

GdPixels::GdPixels(zval* target, size_t width, size_t height)
{
    requireKnownLayout();
    set(target, callGd("imagecreatetruecolor", {scalar(width), scalar(height)}));
    image_ = layoutOf(target);
    if (image_ == nullptr) {
        raise(spl_ce_RuntimeException, {"GD could not create an image of ", width, " x ", height, " pixels"});
    }
    callGd("imagesavealpha", {*target, scalar(true)});
}

size_t GdPixels::width() const
{
    return static_cast<size_t>(image_->width);
}

size_t GdPixels::height() const
{
    return static_cast<size_t>(image_->height);
}

void GdPixels::readRgba(unsigned char* target) const
{
    for (size_t y = 0, columns = width(); y < height(); ++y) {
        for (size_t x = 0; x < columns; ++x, target += 4) {
            const uint32_t color = colorAt(*image_, x, y);
            const uint32_t opacity = clear - (color >> 24U & clear);
            target[0] = static_cast<unsigned char>(color >> 16U);
            target[1] = static_cast<unsigned char>(color >> 8U);
            target[2] = static_cast<unsigned char>(color);
            target[3] = static_cast<unsigned char>(opacity << 1U | opacity >> 6U);
        }
    }
}

void GdPixels::write(const unsigned char* source, bool blueFirst) const
{
    const size_t red = blueFirst ? 2 : 0;
    for (size_t y = 0, columns = width(); y < height(); ++y) {
        uint32_t* row = image_->rows[y];
        for (size_t x = 0; x < columns; ++x, source += 4) {
            row[x] = (clear - (source[3] >> 1U)) << 24U | uint32_t{source[red]} << 16U | uint32_t{source[1]} << 8U |
                     source[2 - red];
        }
    }
}

} // namespace rindow::zend
