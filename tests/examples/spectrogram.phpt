--TEST--
examples/spectrogram.php prints the frequencies and draws the pixels that NumPy computes
--EXTENSIONS--
gd
--SKIPIF--
<?php

require __DIR__ . '/../support/numpy/setup.php';
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
is_dir('/usr/share/sounds/sound-icons') or exit('skip this system lacks the package sound-icons');
?>
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

use function Rindow\OpenCL\Tests\NumPy\python;

require __DIR__ . '/../support/examples.php';
require __DIR__ . '/../support/numpy/setup.php';

$folder = scratchDirectory();
showProgram('examples/spectrogram.php', ["--output=$folder/sound.png"]);
DeviceArray::fromGd(imagecreatefrompng("$folder/sound.png"))->save("$folder/pixels.npy");

$check = <<<'PYTHON'
    import sys, wave, numpy as np
    with wave.open('/usr/share/sounds/sound-icons/xylofon.wav') as sound:
        samples, rate = np.frombuffer(sound.readframes(sound.getnframes()), '<i2') / 32768, sound.getframerate()
    power = abs(np.fft.rfft(np.lib.stride_tricks.sliding_window_view(samples, 512)[::160] * np.hanning(512))) ** 2
    print(*(f'{f:.1f}' for f in np.fft.rfftfreq(512, 1 / rate)[power[::25].argmax(1)]))
    levels = (np.log10(np.maximum(power / power.max(), 1e-30)) / 8 + 1).T[::-1, :, None]
    wanted, pixels = np.clip((levels * 3 - [0, 1, 2]) * 255, 0, 255), np.load(sys.argv[1])[..., :3]
    print(pixels.shape, abs(pixels - wanted).max() < 0.75)
    PYTHON;
echo runProcess([python(), '-c', $check, "$folder/pixels.npy"], null, ['LD_PRELOAD' => ''])[0];

showProgram('examples/spectrogram.php', ["--input=$folder/sound.png"]);
?>
--EXPECTF--
0.00 s     0.0 Hz
0.25 s   406.2 Hz
0.50 s   500.0 Hz
0.75 s   406.2 Hz
1.00 s   406.2 Hz
1.25 s   406.2 Hz
1.50 s   156.2 Hz
1.75 s   156.2 Hz
2.00 s   156.2 Hz
2.25 s     0.0 Hz
wrote %ssound.png
exit 0
0.0 406.2 500.0 406.2 406.2 406.2 156.2 156.2 156.2 0.0
(257, 229, 3) True
spectrogram.php: %ssound.png is no WAV file of 16-bit samples
exit 1
