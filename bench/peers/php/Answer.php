<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\Context;

/** Writes a PHP peer's line of the protocol. Only this extension has the class OpenCL, hence the constants. */
final class Answer
{
    private const CONTEXT_DEVICES = 0x1081;
    private const DEVICE_NAME = 0x102B;
    private const DRIVER_VERSION = 0x102D;

    /**
     * The device is read back from the context, since a binding may not use the one that it was asked for.
     *
     * @param Context|null $context
     */
    public static function line(float $seconds, float $result, int $bytes, ?object $context): string
    {
        $fields = [sprintf('= %.9F %.17g %d', $seconds, $result, $bytes)];
        if ($context !== null) {
            $devices = $context->getInfo(self::CONTEXT_DEVICES);
            $fields[] = rtrim($devices->getInfo(0, self::DEVICE_NAME), "\0");
            $fields[] = rtrim($devices->getInfo(0, self::DRIVER_VERSION), "\0");
        }
        return implode("\t", $fields) . "\n";
    }
}
