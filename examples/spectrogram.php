<?php

// Draws the spectrogram of a sound, and prints its strongest frequency four times a second.
// Usage: tools/run examples/spectrogram.php [--input=sound.wav] [--output=spectrogram.png]
// The default is a xylophone from Debian's package sound-icons, by Brailcom, o.p.s. (GPL 2 or later).

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\Spectrogram;

use Exception;
use Rindow\OpenCL\{DeviceArray, DType, Fft};

use function Rindow\OpenCL\Examples\{commandLine, loadWave, saveGlowing};

require __DIR__ . '/support/options.php';
require __DIR__ . '/support/pictures.php';
require __DIR__ . '/support/wave.php';

const WINDOW = 512;
const HOP = 160;
const DECIBELS = 80;

try {
    $options = commandLine(['input' => '/usr/share/sounds/sound-icons/xylofon.wav', 'output' => 'spectrogram.png']);
    [$samples, $rate] = loadWave($options['input']);

    // Each row is a stretch of the sound, faded in and out by Hann's window.
    $fade = DeviceArray::linspace(0, M_PI, WINDOW, DType::float32)->sin() ** 2;
    $power = Fft::rfft($samples->windows(WINDOW)['::' . HOP] * $fade)->abs() ** 2;

    $frequencies = Fft::realFrequencies(WINDOW, 1 / $rate);
    for ($frame = 0; $frame < count($power); $frame += (int) ceil($rate / 4 / HOP)) {
        printf("%.2f s %7.1f Hz\n", $frame * HOP / $rate, $frequencies[$power[$frame]->argmax()]);
    }
    // Time goes to the right, and frequency upward.
    $levels = ($power / ($power->max() ?: 1))->log10() * 10 / DECIBELS + 1;
    saveGlowing($levels->transpose()->flip(0), $options['output']);
} catch (Exception $e) {
    fwrite(STDERR, "spectrogram.php: {$e->getMessage()}\n");
    exit(1);
}
