<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Opens rindow-math-matrix and rindow-neuralnetworks on a session's binding and device. */
final class Libraries
{
    public static function matrixOperator(Session $session): mixed
    {
        if ($session->binding === Binding::Ours) {
            require_once __DIR__ . '/../../../packages/math-matrix-driver/autoload.php';
        }
        $service = self::create($session->binding === Binding::Ours
            ? 'Rindow\OpenCL\MathMatrix\NativeService'
            : 'Rindow\Math\Matrix\Drivers\MatlibFFI\MatlibFFI');
        return self::create('Rindow\Math\Matrix\MatrixOperator', service: $service);
    }

    public static function linearAlgebra(Session $session): mixed
    {
        return self::matrixOperator($session)->laAccelerated('clblast', ['device' => self::device($session)]);
    }

    public static function neuralNetworks(Session $session): mixed
    {
        putenv('RINDOW_NEURALNETWORKS_BACKEND=rindowclblast::' . self::device($session));
        return self::create('Rindow\NeuralNetworks\Builder\NeuralNetworks', self::matrixOperator($session));
    }

    private static function device(Session $session): string
    {
        return "$session->platformIndex,$session->deviceIndex";
    }

    /** The libraries are optional, so their classes are named only in strings. */
    private static function create(string $class, mixed ...$arguments): mixed
    {
        return new $class(...$arguments);
    }
}
