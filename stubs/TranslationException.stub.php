<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/** A closure holds something that cannot run on a device. getFile() and getLine() are those of that statement. */
class TranslationException extends \LogicException
{
}
