<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Psr\Log\LoggerInterface;
use Rubix\ML\Verbose;

/**
 * What all estimators and transformers share.
 *
 * A Pipeline's revision is a hash of the properties of the objects in it, and a stored one loads only if that is
 * unchanged. The hash does not see a parent's private properties, nor into arrays, so all state is kept in those.
 *
 * @internal
 */
abstract class Component implements Verbose
{
    private ?LoggerInterface $logger = null;

    public function setLogger(?LoggerInterface $logger): void
    {
        $this->logger = $logger;
    }

    public function logger(): ?LoggerInterface
    {
        return $this->logger;
    }
}
