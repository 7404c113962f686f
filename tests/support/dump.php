<?php

require_once __DIR__ . '/common.php';

/** Prints what var_dump() shows of each object, without the object's id and the types of its fields. */
function dumpOnOneLine(object ...$objects): void
{
    foreach ($objects as $object) {
        ob_start();
        var_dump($object);
        $dump = str_replace(['Rindow\\OpenCL\\', deviceName()], ['', '<device>'], ob_get_clean());
        $dump = preg_replace('/#\d+ \(\d+\)|(string|array)\(\d+\) |\[\d+\]=>/', '', $dump);
        echo trim(preg_replace(['/\["(\w+)"\]=>/', '/\s+/'], ['$1:', ' '], $dump)), "\n";
    }
}
