<?php

// Seeded choices: everything random in a round comes from mt_rand().

namespace Rindow\OpenCL\Tests\Fuzz;

function chance(float $probability): bool
{
    return mt_rand() < $probability * mt_getrandmax();
}

function pick(array $choices): mixed
{
    return array_values($choices)[mt_rand(0, count($choices) - 1)];
}

/** Long strings repeat after a prime number of bytes, which is quick and still shows a shift. */
function randomBytes(int $length): string
{
    for ($bytes = ''; strlen($bytes) < min($length, 251);) {
        $bytes .= pack('N', mt_rand() * 3);
    }
    return $length === 0 ? '' : str_pad('', $length, substr($bytes, 0, 251));
}
