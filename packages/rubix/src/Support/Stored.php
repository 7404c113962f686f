<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use ReflectionProperty;
use Rubix\ML\Exceptions\RuntimeException;

/**
 * The stored form of a model: a version, its own fields, and under "subclass" the properties that a user has added.
 *
 * @internal
 */
final class Stored
{
    private const OWN_PROPERTY = "\0Rindow\\OpenCL\\Rubix\\";

    /**
     * @param array<string, mixed> $fields
     * @return array<string, mixed>
     */
    public static function of(Component $model, array $fields): array
    {
        $isAdded = static fn (int|string $name): bool => !str_starts_with((string) $name, self::OWN_PROPERTY);
        $added = array_filter(get_mangled_object_vars($model), $isAdded, ARRAY_FILTER_USE_KEY);
        return ['version' => 1] + $fields + ($added === [] ? [] : ['subclass' => $added]);
    }

    /**
     * Refuses what a later release has stored, and gives a subclass its properties back.
     *
     * @param array<mixed> $stored
     */
    public static function open(Component $model, array $stored): void
    {
        if (($stored['version'] ?? null) !== 1) {
            throw new RuntimeException(
                'This ' . $model::class . ' was stored in version ' . json_encode($stored['version'] ?? null)
                . ' of its format, and this release of rindow-opencl/rubix reads version 1.'
            );
        }
        foreach ((array) ($stored['subclass'] ?? []) as $mangled => $value) {
            // PHP writes a private name as "\0Class\0name", and a protected one as "\0*\0name".
            $parts = explode("\0", (string) $mangled);
            [$name, $owner] = [array_pop($parts), implode("\0", array_slice($parts, 1))];
            $owner = in_array($owner, class_parents($model), true) ? $owner : $model;
            if (property_exists($owner, $name)) {
                // Only the class that declares a readonly property may set it.
                $declarer = (new ReflectionProperty($owner, $name))->class;
                (new ReflectionProperty($declarer, $name))->setValue($model, $value);
            } else {
                $model->$name = $value;
            }
        }
    }
}
