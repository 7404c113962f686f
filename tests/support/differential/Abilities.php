<?php

namespace Rindow\OpenCL\Tests\Differential;

/** What programs may ask of the device under test. */
final class Abilities
{
    public function __construct(
        public readonly bool $doubles,
        public readonly bool $wideAtomics,
        public readonly bool $wideOffsets,
        public readonly bool $signedZeros,
    ) {
    }
}
