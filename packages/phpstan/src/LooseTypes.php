<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PHPStan\Type\{ArrayType, BenevolentUnionType, BooleanType, FloatType, IntegerType, MixedType, ObjectType};
use PHPStan\Type\{StringType, Type, TypeUtils, UnionType};
use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceArray, DeviceList, PlatformList, Program};

/**
 * The types of values that only a running program knows, by its dtypes and shapes. PHPStan accepts a use of such a
 * "benevolent" union if it suits one of the members.
 */
final class LooseTypes
{
    /** The objects that a query can give. */
    private const OWNERS = [
        Buffer::class, CommandQueue::class, Context::class, DeviceList::class, PlatformList::class, Program::class,
    ];

    public static function number(): Type
    {
        return new BenevolentUnionType([new IntegerType(), new FloatType()]);
    }

    /** A list of numbers, or of such lists. */
    public static function elements(int $axes = 4): Type
    {
        $row = $axes > 1 ? [self::elements($axes - 1)] : [];
        return new ArrayType(
            new IntegerType(),
            new BenevolentUnionType([new IntegerType(), new FloatType(), new BooleanType(), ...$row]),
        );
    }

    /** The answer to a query. */
    public static function info(): Type
    {
        $item = new BenevolentUnionType([new IntegerType(), new StringType()]);
        return new BenevolentUnionType([
            new IntegerType(),
            new BooleanType(),
            new StringType(),
            new ArrayType(new IntegerType(), $item),
            ...array_map(fn (string $class): Type => new ObjectType($class), self::OWNERS),
        ]);
    }

    public static function operand(): Type
    {
        return new UnionType([
            new ObjectType(DeviceArray::class),
            new IntegerType(),
            new FloatType(),
            new BooleanType(),
            new ArrayType(new MixedType(), new MixedType()),
        ]);
    }

    public static function namesArray(Type $type): bool
    {
        foreach (TypeUtils::flattenTypes($type) as $member) {
            if ($member->getObjectClassNames() === [DeviceArray::class]) {
                return true;
            }
        }
        return false;
    }
}
