<?php

// What our code uses of interop-phpobjects/polite-math, for PHPStan and for tests that run without it.

namespace Interop\Polite\Math\Matrix;

/** @extends \ArrayAccess<int, mixed> */
interface Buffer extends \ArrayAccess, \Countable
{
}

interface LinearBuffer extends Buffer
{
}

interface DeviceBuffer extends Buffer
{
}

/**
 * @method Buffer buffer()
 * @method int dtype()
 * @method int offset()
 * @method list<int> shape()
 * @method int size()
 * @method mixed toArray()
 */
interface NDArray
{
}
