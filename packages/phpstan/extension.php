<?php

// All that PHPStan needs to know of rindow_opencl. Name this file under `includes:` in phpstan.neon.

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

require_once __DIR__ . '/src/ArrayOperators.php';
require_once __DIR__ . '/src/KernelParameter.php';
require_once __DIR__ . '/src/KernelParameters.php';
require_once __DIR__ . '/src/LooseTypes.php';
require_once __DIR__ . '/src/MisplacedArguments.php';
require_once __DIR__ . '/src/RunTimeResults.php';
require_once __DIR__ . '/src/UnaryArrayOperators.php';

$services = [
    ['class' => ArrayOperators::class, 'tags' => ['phpstan.broker.operatorTypeSpecifyingExtension']],
    ['class' => UnaryArrayOperators::class, 'tags' => ['phpstan.broker.unaryOperatorTypeSpecifyingExtension']],
    ['class' => KernelParameters::class, 'tags' => ['phpstan.staticMethodParameterClosureTypeExtension']],
    ['class' => MisplacedArguments::class, 'tags' => ['phpstan.rules.rule']],
];
foreach (RunTimeResults::CLASSES as $class) {
    $services[] = [
        'class' => RunTimeResults::class,
        'arguments' => ['class' => $class],
        'tags' => ['phpstan.broker.dynamicMethodReturnTypeExtension'],
    ];
}

return ['parameters' => ['scanDirectories' => [dirname(__DIR__, 2) . '/stubs']], 'services' => $services];
