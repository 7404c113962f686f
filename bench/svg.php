<?php

// The elements of the SVG charts.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

function text(float $x, float $y, string $text, string $anchor = 'start'): string
{
    return sprintf("<text x='%.1F' y='%.1F' text-anchor='%s'>%s</text>\n", $x, $y, $anchor, htmlspecialchars($text));
}

function line(float $x1, float $y1, float $x2, float $y2, string $colour): string
{
    return sprintf("<path d='M%.1F %.1FL%.1F %.1F' stroke='%s'/>\n", $x1, $y1, $x2, $y2, $colour);
}

function picture(int $width, int $height, string $elements): string
{
    $size = "width='$width' height='$height'";
    return "<svg xmlns='http://www.w3.org/2000/svg' $size font-family='sans-serif' font-size='12'>\n"
        . "<rect $size fill='#fff'/>\n$elements</svg>\n";
}
