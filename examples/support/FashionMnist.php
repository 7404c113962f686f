<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use InvalidArgumentException;
use Rindow\OpenCL\{Buffer, Context, DType, OpenCL};
use RuntimeException;

/** One half of Fashion-MNIST, read from its IDX files, gzipped or plain. A pixel and a label are one byte each. */
final class FashionMnist
{
    public const SIDE = 28;
    public const PIXELS = self::SIDE * self::SIDE;
    public const CLASSES = [
        'T-shirt/top', 'Trouser', 'Pullover', 'Dress', 'Coat', 'Sandal', 'Shirt', 'Sneaker', 'Bag', 'Ankle boot',
    ];

    private const DEBIAN_DIRECTORY = '/usr/share/datasets/fashion-mnist';
    private const UNSIGNED_BYTES = 0x0800;

    /** The number of images, and of labels. */
    public readonly int $count;
    private readonly string $imageFile;
    private readonly string $labelFile;

    /** Unpacking Debian's files takes longer than a GPU's search, so tools/run names a folder of plain ones. */
    public static function defaultDirectory(): string
    {
        return getenv('FASHION_MNIST') ?: self::DEBIAN_DIRECTORY;
    }

    public static function training(?string $directory = null): self
    {
        return new self($directory ?? self::defaultDirectory(), 'train');
    }

    public static function test(?string $directory = null): self
    {
        return new self($directory ?? self::defaultDirectory(), 't10k');
    }

    private function __construct(string $directory, string $prefix)
    {
        $this->imageFile = self::find($directory, "$prefix-images-idx3-ubyte");
        $this->labelFile = self::find($directory, "$prefix-labels-idx1-ubyte");
        $this->count = self::open($this->imageFile, [self::SIDE, self::SIDE])[1];
        $labels = self::open($this->labelFile, [])[1];
        if ($labels !== $this->count) {
            throw new RuntimeException("$this->labelFile has $labels labels for $this->count images");
        }
    }

    /** The pixels of the first $count images (by default all), row by row: PIXELS bytes for each. */
    public function images(?int $count = null): string
    {
        $stream = self::open($this->imageFile, [self::SIDE, self::SIDE])[0];
        return self::read($stream, $this->checked($count) * self::PIXELS, $this->imageFile);
    }

    /**
     * All images, in buffers of $size each. They go from the file to the device, with no copy in a PHP string.
     *
     * @return list<Buffer>
     */
    public function upload(Context $context, int $size): array
    {
        if ($size < 1) {
            throw new InvalidArgumentException("A buffer must hold at least one image, $size given");
        }
        $stream = self::open($this->imageFile, [self::SIDE, self::SIDE])[0];
        $buffers = [];
        for ($first = 0; $first < $this->count; $first += $size) {
            $pixels = min($size, $this->count - $first) * self::PIXELS;
            try {
                $buffers[] = Buffer::fromStream($context, $stream, DType::uint8, $pixels, OpenCL::CL_MEM_READ_ONLY);
            } catch (InvalidArgumentException) {
                throw self::truncated($this->imageFile);
            }
        }
        return $buffers;
    }

    /**
     * The first $count labels (by default all), as indexes into CLASSES.
     *
     * @return list<int>
     */
    public function labels(?int $count = null): array
    {
        $bytes = self::read(self::open($this->labelFile, [])[0], $this->checked($count), $this->labelFile);
        $labels = array_map(ord(...), str_split($bytes));
        if (max($labels) >= count(self::CLASSES)) {
            throw new RuntimeException("$this->labelFile has the label " . max($labels) . ', and the last class is 9');
        }
        return $labels;
    }

    private function checked(?int $count): int
    {
        if ($count !== null && ($count < 1 || $count > $this->count)) {
            throw new InvalidArgumentException("The number of images must be from 1 to $this->count, $count given");
        }
        return $count ?? $this->count;
    }

    private static function find(string $directory, string $name): string
    {
        foreach (["$directory/$name", "$directory/$name.gz"] as $path) {
            if (is_file($path)) {
                return $path;
            }
        }
        throw new RuntimeException(
            "$directory has neither $name nor $name.gz. Install the package dataset-fashion-mnist, "
            . 'or name the folder that holds the four Fashion-MNIST files'
        );
    }

    /**
     * Opens a file of items of the given shape, and reads past its header.
     *
     * @param list<int> $shape
     * @return array{resource, int} the stream and the number of items
     */
    private static function open(string $path, array $shape): array
    {
        $gzipped = str_ends_with($path, '.gz');
        if ($gzipped && !extension_loaded('zlib')) {
            throw new RuntimeException("$path needs PHP's zlib extension. Enable that, or unpack the file");
        }
        $stream = $gzipped ? @gzopen($path, 'rb') : @fopen($path, 'rb');
        if ($stream === false) {
            throw new RuntimeException("$path cannot be read");
        }
        $dimensions = count($shape) + 1;
        $header = array_values(unpack('N*', self::read($stream, 4 + 4 * $dimensions, $path)) ?: []);
        $count = $header[1];
        if ($header !== [self::UNSIGNED_BYTES + $dimensions, $count, ...$shape] || !is_int($count) || $count < 1) {
            $items = $shape === [] ? 'labels' : implode('x', $shape) . ' images';
            throw new RuntimeException("$path is not an IDX file of $items");
        }
        return [$stream, $count];
    }

    /** @param resource $stream */
    private static function read($stream, int $length, string $path): string
    {
        $bytes = (string) @fread($stream, max(1, $length));
        if (strlen($bytes) !== $length) {
            throw self::truncated($path);
        }
        return $bytes;
    }

    private static function truncated(string $path): RuntimeException
    {
        return new RuntimeException("$path ends too soon: it is truncated or damaged");
    }
}
