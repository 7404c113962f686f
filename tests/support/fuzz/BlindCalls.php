<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{CommandQueue, Context, DeviceArray};

/** Calls every public method that reflection finds, with made-up arguments. Each must return or throw. */
final class BlindCalls
{
    /** Calls that run a compiler or start a device are made less often. */
    private const SLOW = '/Program::(from|build|compile|getBin|getInfo|__con)|Context::(create|__con)|unloadComp/';

    /** @var array<string, int> how often each method has returned */
    public array $returns = [];
    /** @var array<string, \ReflectionMethod> */
    private array $methods = [];
    private array $notYetCalled;
    private readonly Stock $stock;
    private readonly Arguments $arguments;
    private readonly ?CommandQueue $strangeQueue;

    public function __construct(Context $context, bool $runClblast, private readonly bool $fullArrays)
    {
        foreach ((new \ReflectionExtension('rindow_opencl'))->getClasses() as $class) {
            foreach ($class->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
                if ($method->class === $class->name) {
                    $this->methods[$class->getShortName() . '::' . $method->name] = $method;
                }
            }
        }
        $this->notYetCalled = array_keys($this->methods);
        shuffle($this->notYetCalled);
        $this->stock = new Stock($context, $fullArrays);
        $this->arguments = new Arguments($this->stock);
        // Given a queue whose context owns no buffer, a CLBlast routine stops short of its slow compile.
        $this->strangeQueue = $runClblast ? null : new CommandQueue(new Context($context->getDevices()));
    }

    public function step(): void
    {
        if (chance(0.005)) {
            $this->stock->renew();
        }
        try {
            match (true) {
                chance(0.05) => $this->useAsPhpValue($this->stock->any()),
                chance($this->fullArrays ? 0.1 : 0.02) => $this->useOperator($this->stock->get(DeviceArray::class)),
                default => $this->call($this->nextMethod()),
            };
        } catch (\LogicException | \RuntimeException | \Error $e) {
            trace(fn () => '    ' . $e::class . ': ' . strtok($e->getMessage(), "\n"));
        }
    }

    private function nextMethod(): string
    {
        if ($this->notYetCalled) {
            return array_pop($this->notYetCalled);
        }
        do {
            $name = array_rand($this->methods);
            $isClblast = str_contains($this->methods[$name]->class, 'CLBlast');
            $weight = preg_match(self::SLOW, $name) ? 0.05 : ($isClblast ? 0.2 : 1);
        } while (!chance($weight));
        return $name;
    }

    private function call(string $name): void
    {
        $this->returns[$name] ??= 0;
        $method = $this->methods[$name];
        $class = $method->class;
        $arguments = $this->arguments->for($method);
        if ($this->strangeQueue && str_contains($class, 'CLBlast')) {
            $arguments = array_map(fn ($one) => $one instanceof CommandQueue ? $this->strangeQueue : $one, $arguments);
        }
        trace(fn () => "$name(" . implode(', ', array_map(self::describe(...), $arguments)) . ')');
        if ($method->isStatic()) {
            $result = [$class, $method->name](...$arguments);
        } elseif ($method->isConstructor() && chance(0.9)) {
            $result = new $class(...$arguments);
        } else {
            $object = $this->stock->get($class) ?? new $class();
            trace(fn () => '    on ' . self::describe($object));
            $result = $object->{$method->name}(...$arguments);
        }
        $this->returns[$name]++;
        trace(fn () => '    = ' . self::describe($result));
        $name === 'Program::getBinaries' ? $this->arguments->rememberBinaries($result) : $this->stock->add($result);
    }

    /** What the engine does with objects goes through handlers, not methods. */
    private function useAsPhpValue(?object $object): void
    {
        if ($object === null) {
            return;
        }
        $uses = [
            'clone' => fn () => clone $object,
            'serialize' => fn () => unserialize(serialize($object)),
            'print_r' => fn () => print_r($object, true),
            'compare' => fn () => $object == $this->stock->get($object::class),
            'foreach' => fn () => iterator_count($object),
            'read element' => fn () => $object[$this->arguments->anything()],
            'write element' => fn () => $object[$this->arguments->anything()] = $this->arguments->anything(),
            'skip constructor' => fn () => (new \ReflectionClass($object))->newInstanceWithoutConstructor(),
            'collect cycles' => fn () => gc_collect_cycles(),
        ];
        $use = array_rand($uses);
        trace(fn () => "$use " . self::describe($object));
        try {
            $this->stock->add($uses[$use]());
        } catch (\ErrorException $warning) {
            throw $warning;
        } catch (\Exception) {
            // The engine refuses with a plain Exception.
        }
    }

    private function useOperator(DeviceArray $array): void
    {
        $other = chance(0.9) ? $this->arguments->ofArrays->operand() : $this->arguments->anything();
        $index = $this->arguments->ofArrays->index();
        [$left, $right] = pick([[$array, $other], [$other, $array]]);
        $uses = [
            '+' => fn () => $left + $right,
            '/' => fn () => $left / $right,
            '%' => fn () => $left % $right,
            '**' => fn () => $left ** $right,
            '<<' => fn () => $left << $right,
            '~' => fn () => ~$array,
            '-=' => fn () => $left -= $right,
            '++' => fn () => ++$array,
            '[]' => fn () => $array[$index] ?? null,
            '[] =' => fn () => $array[$index] = $other,
            '[] *=' => fn () => $array[$index] *= $other,
            '[][]++' => fn () => $array[$index][0]++,
        ];
        $use = array_rand($uses);
        trace(fn () => "$use " . implode(', ', array_map(self::describe(...), [$left, $right, $index])));
        $this->stock->add($uses[$use]());
    }

    private static function describe(mixed $value): string
    {
        return match (true) {
            $value instanceof DeviceArray =>
                sprintf('DeviceArray#%d%s:%d', spl_object_id($value), json_encode($value->shape()), $value->dtype()),
            is_object($value) => basename(strtr($value::class, '\\', '/')) . '#' . spl_object_id($value),
            is_array($value) => '[' . implode(', ', array_map(self::describe(...), array_slice($value, 0, 8))) . ']',
            is_string($value) => '"' . addcslashes(substr($value, 0, 30), "\0..\37\177..\377") . '"',
            default => is_scalar($value) ? var_export($value, true) : get_debug_type($value),
        };
    }
}
