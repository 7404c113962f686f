<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** What the programs of one kernel share. A kernel declares only the parameters that they mention. */
final class Setting
{
    public const VALUES = [
        'origin' => 'int', 'n' => 'int', 'm' => 'int', 'stride' => 'int', 'big' => 'int',
        'size' => 'int', 'f' => 'float', 'eps' => 'float', 'flag' => 'bool', 'text' => 'string',
        'list' => 'array', 'table' => 'array',
    ];
    public const READ_ONLY = ['which', 'ints', 'bytes', 'floats', 'flags'];
    public const LOCAL = ['scratch', 'tile', 'tally'];

    /** Otherwise floats are float32, and only exact ones are compared. */
    public readonly bool $doubles;
    public readonly bool $namespaced;
    public readonly bool $checked;
    /** Whether the kernel is a method, where it captures nothing, and leaves its precision to its buffers. */
    public readonly bool $plain;
    /** The value of $size, which sizes private arrays. */
    public readonly int $size;
    /** @var array<string, string> the dtype of each Buffer and LocalMemory, by its parameter's name */
    public readonly array $dtypes;
    /** @var list<int> the range's offsets in Y and Z, as far as it has them */
    public readonly array $outerOffsets;
    private int $names = 0;

    /** @param bool $ofCallback it is a callback of map(), which has no Grid and returns a number */
    public function __construct(
        public readonly Abilities $device,
        public readonly bool $grouped,
        bool $forProbes,
        public readonly bool $ofCallback = false,
    ) {
        $this->doubles = ($ofCallback || chance($forProbes ? 0.9 : 0.75)) && $device->doubles;
        $this->namespaced = chance(0.5);
        $this->checked = chance(0.9) || $forProbes;
        $this->outerOffsets = $forProbes ? [0] : listOf(weighted([6, 3, 1]), fn () => pick([0, 0, 2]));
        $this->plain = chance(0.5);
        $this->size = mt_rand(1, 6);
        $real = $this->doubles ? 'float64' : 'float32';
        $counters = $device->wideAtomics ? ['int32', 'uint32', 'int64', 'uint64'] : ['int32', 'uint32'];
        $atomics = [...$counters, 'float32', $device->wideAtomics ? $real : 'float32'];
        $this->dtypes = [
            'which' => 'int32',
            'ints' => pick(array_keys(INT_RANGES)),
            'bytes' => pick(['int8', 'uint8']),
            'floats' => pick(['float16', 'float32', $real, $real]),
            'flags' => 'bool',
            'out' => 'int64',
            'reals' => $real,
            'rough' => $real,
            'narrow' => pick([...array_keys(INT_RANGES), 'bool', 'float16', 'float32']),
            'short' => pick(array_slice(array_keys(INT_RANGES), 0, 6)),
            'hits' => pick($counters),
            'bins' => pick($atomics),
            'cells' => pick($atomics),
            'scratch' => pick(['int16', 'uint16', 'int32', 'int64', $real]),
            'tile' => pick(['uint8', 'int32', 'int64', 'float16', $real]),
            'tally' => pick($atomics),
        ];
    }

    /** The statement that numbers the items from 0. */
    public function numbering(): string
    {
        [$y, $z] = $this->outerOffsets + [0, 0];
        return '$slot = Grid::index() - $origin' . match (count($this->outerOffsets)) {
            0 => ';',
            1 => " + (Grid::index(Grid::Y) - $y) * Grid::size();",
            2 => " + (Grid::index(1) - $y + (Grid::index(Grid::Z) - $z) * Grid::size(1)) * Grid::size(Grid::X);",
        };
    }

    public function kindOf(string $memory): Kind
    {
        $dtype = $this->dtypes[$memory];
        return $dtype === 'bool' ? Kind::Bool : (isset(INT_RANGES[$dtype]) ? Kind::Int : Kind::Float);
    }

    public function newName(string $stem): string
    {
        // Some names are words of C, or not ASCII.
        $awkward = [3 => 'int', 5 => 'kernel', 8 => 'half', 10 => 'größe', 13 => 'global', 16 => 'M_PI'];
        $number = ++$this->names;
        return $stem[0] === '$' && isset($awkward[$number]) ? "\$$awkward[$number]" : $stem . $number;
    }
}
