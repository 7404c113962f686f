<?php

namespace Rindow\OpenCL\Tests\Differential;

/** The launch has no one right answer, so it is left out. */
final class Unspecified extends \Exception
{
}
