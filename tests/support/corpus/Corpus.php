<?php

namespace Rindow\OpenCL\Tests\Corpus;

use PhpToken;

/** Finds the functions, methods and closures of folders of PHP code. It calls none of them. */
final class Corpus
{
    /** @var array<string, string> the file of each class */
    private array $classes = [];
    /** @var array<string, list<PhpToken>> */
    private array $tokens = [];

    public function __construct(array $folders)
    {
        foreach ($folders as $folder) {
            $tree = new \RecursiveIteratorIterator(new \RecursiveDirectoryIterator(realpath($folder)));
            foreach (new \RegexIterator($tree, '/\.php$/') as $file => $entry) {
                $this->tokens[$file] = PhpToken::tokenize(file_get_contents($file));
                $text = implode($this->tokens[$file]);
                $namespace = preg_match('/^namespace ([\w\\\\]+);/m', $text, $match) ? "$match[1]\\" : '';
                // Only a file that is named after its class, since a script would run.
                $name = $entry->getBasename('.php');
                $declaration = '/^(final |abstract )?(class|interface|trait|enum) ' . preg_quote($name) . '\b/m';
                if (preg_match($declaration, $text)) {
                    $this->classes[$namespace . $name] ??= $file;
                }
            }
        }
        ksort($this->classes);
        ksort($this->tokens);
        spl_autoload_register(fn (string $class) => isset($this->classes[$class]) && require $this->classes[$class]);
    }

    /** @return \Generator<string, \Closure> by file and line */
    public function closures(Values $values): \Generator
    {
        $owners = [];
        foreach ($this->classes as $name => $file) {
            // A class may extend one of a package that is not installed.
            if (thrownBy(fn () => new \ReflectionClass($name)) !== null) {
                continue;
            }
            $owners[$file] = new \ReflectionClass($name);
            $object = $values->object($name);
            foreach ($owners[$file]->getMethods() as $method) {
                if ($method->class === $name && !$method->isAbstract() && ($object !== null || $method->isStatic())) {
                    yield "$file:{$method->getStartLine()}" => $method->getClosure($object);
                }
            }
        }
        foreach ($this->tokens as $file => $tokens) {
            preg_match_all('/^(namespace|use) [^;(]+;/m', implode($tokens), $header);
            $owner = $owners[$file] ?? null;
            $object = $owner ? $values->object($owner->name) : null;
            foreach (self::functionsIn($tokens) as $line => $text) {
                $closure = self::compile(implode($header[0]), $text, $values);
                if ($closure !== null) {
                    yield "$file:$line" => $object ? $closure->bindTo($object, $owner->name) : $closure;
                }
            }
        }
    }

    /** The text of each closure and plain function, as an expression. */
    private static function functionsIn(array $tokens): \Generator
    {
        $tokens = array_values(array_filter($tokens, fn (PhpToken $token) => !$token->isIgnorable()));
        $hasClass = false;
        foreach ($tokens as $at => $token) {
            $hasClass = $hasClass
                || ($token->is([T_CLASS, T_TRAIT, T_INTERFACE, T_ENUM]) && $tokens[$at + 1]->is(T_STRING));
            if (!$token->is([T_FUNCTION, T_FN]) || $tokens[$at - 1]->is([T_USE, T_DOUBLE_COLON])) {
                continue;
            }
            $isNamed = $tokens[$at + 1]->is(T_STRING);
            if (($isNamed && $hasClass) || !$tokens[$at + 1 + (int) $isNamed]->is('(')) {
                continue;
            }
            $text = $token->text;
            for ($next = $at + 1 + (int) $isNamed, $depth = 0; isset($tokens[$next]); $next++) {
                $part = $tokens[$next];
                $depth += (int) $part->is(['(', '[', '{', '${', '#[']) - (int) $part->is([')', ']', '}']);
                if ($depth < 0 || ($depth === 0 && $part->is([';', ',']))) {
                    break;
                }
                $touches = $part->pos === $tokens[$next - 1]->pos + strlen($tokens[$next - 1]->text);
                $text .= ($touches ? '' : "\n") . $part->text;
                if ($depth === 0 && $part->is('}') && $token->is(T_FUNCTION)) {
                    yield $token->line => $text;
                    continue 2;
                }
            }
            if ($token->is(T_FN)) {
                yield $token->line => $text;
            }
        }
    }

    /** Through a file, since opcache leaves eval() alone. Whatever the closure captures is a number. */
    private static function compile(string $header, string $text, Values $values): ?\Closure
    {
        static $folder, $count = 0;
        $folder ??= scratchDirectory();
        preg_match_all('/\$(?!this\b|GLOBALS\b)\w+/', $text, $names);
        $captures = implode(array_map(fn ($name) => "$name = \$argc; ", array_unique($names[0])));
        file_put_contents($file = "$folder/" . $count++ . '.php', "<?php $header $captures return $text;");
        touch($file, time() - 60);
        // A closure that is made outside any object could not be bound to one.
        $load = fn (int $argc) => require func_get_arg(1);
        try {
            return $load->call($values, 2, $file);
        } catch (\ParseError) {
            return null;
        }
    }
}
