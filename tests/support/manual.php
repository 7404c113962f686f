<?php

// Runs the code blocks of a page of the manual.

require_once __DIR__ . '/examples.php';

const MANUAL_ROOT = __DIR__ . '/../..';

function skipWithoutCheckout(): void
{
    if (!is_file(MANUAL_ROOT . '/.ci/run')) {
        exit('skip the manual and the examples are tested in a checkout only');
    }
}

/** Each code block, as its whole match, its language and its text. */
function blocksOf(string $page): array
{
    preg_match_all('/^```(\w*)\n(.*?)^```$/ms', file_get_contents(MANUAL_ROOT . "/$page"), $blocks, PREG_SET_ORDER);
    return $blocks;
}

function phpBlocksOf(string $page): array
{
    return array_column(array_filter(blocksOf($page), fn ($block) => $block[1] === 'php'), 2);
}

/** For a page with no text blocks. $before sets up what its php blocks assume, and $after shows what they made. */
function runFragments(string $page, string $before = '', string $after = ''): void
{
    $blocks = implode("echo \"\\n\";\n", phpBlocksOf($page));
    echo withoutDriverNotes(runScript(['script.php' => "<?php\n$before\n$blocks$after"]));
}

/**
 * The php blocks of a page are one script. A text block is what they printed since the last one, with "…" for any
 * text. A c block is saved under the name in its first line. An sh block must hold only commands that CI runs.
 */
function checkPage(string $page): void
{
    $files = ['script.php' => ''];
    $expected = [];
    foreach (blocksOf($page) as [, $language, $text]) {
        if ($language === 'text') {
            $expected[] = $text;
        }
        match ($language) {
            'php' => $files['script.php'] .= $text,
            'text' => $files['script.php'] .= "echo \"\\f\";\n",
            'c' => $files[substr(strtok($text, "\n"), strlen('// '))] = $text,
            'sh' => checkCommands($text),
        };
    }

    // The last block also takes what comes later, as a kernel's printf() does on some drivers.
    $printed = explode("\f", runScript($files), count($expected));
    foreach ($expected as $i => $text) {
        $actual = withoutDriverNotes(str_replace("\f", '', $printed[$i] ?? ''));
        if (!preg_match('/^' . str_replace('…', '.*', preg_quote($text, '/')) . '$/sD', $actual)) {
            echo "The page shows:\n{$text}The code printed:\n$actual\n";
        }
    }
    echo count($expected), " outputs checked\n";
}

function checkCommands(string $block): void
{
    $ci = file_get_contents(MANUAL_ROOT . '/.ci/run');
    foreach (explode("\n", trim(preg_replace('/ *#.*/', '', $block))) as $command) {
        if (!str_contains($ci, "\" $command\n")) {
            echo ".ci/run does not run: $command\n";
        }
    }
}

/** Runs script.php in a folder that holds $files, and returns what it printed. */
function runScript(array $files): string
{
    $folder = scratchDirectory();
    foreach ($files as $name => $text) {
        file_put_contents("$folder/$name", $text);
    }
    [$output, $ending] = runProcess(phpCommand("$folder/script.php"), folder: $folder);
    return $ending === 'exit 0' ? $output : "$output$ending\n";
}
