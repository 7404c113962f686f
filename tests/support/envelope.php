<?php

// The envelope of Program::getBinaries(), written from docs/formats.md alone.

require_once __DIR__ . '/classic.php';

const ENVELOPE_MAGIC = "\x89RCLBIN\n";

function envelopeText(string $text): string
{
    return pack('P', strlen($text)) . $text;
}

/** $kernels maps each kernel's name to its parameters: [name, type name, address, access, type qualifiers]. */
function envelope(string $platform, string $device, array $kernels, string $code, int $version = 1): string
{
    $bytes = ENVELOPE_MAGIC . pack('P', $version) . envelopeText($platform) . envelopeText($device);
    $bytes .= pack('P', count($kernels));
    foreach ($kernels as $kernel => $parameters) {
        $bytes .= envelopeText($kernel) . pack('P', count($parameters));
        foreach ($parameters as [$name, $type, $address, $access, $qualifiers]) {
            $bytes .= envelopeText($name) . envelopeText($type) . pack('P3', $address, $access, $qualifiers);
        }
    }
    return sealed($bytes . envelopeText($code));
}

function sealed(string $bytes, string $magic = ENVELOPE_MAGIC): string
{
    return $bytes . strrev(hash('fnv1a64', $bytes, true)) . $magic;
}
