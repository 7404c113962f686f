<?php

require_once __DIR__ . '/../features.php';
require_once __DIR__ . '/../process.php';

const TENSOR_AUTOLOAD = __DIR__ . '/../../../packages/tensor/autoload.php';

function skipWithoutTensor(): void
{
    if (!is_file(TENSOR_AUTOLOAD)) {
        exit('skip the PECL archive has no packages/tensor');
    }
}

if (is_file(TENSOR_AUTOLOAD)) {
    require TENSOR_AUTOLOAD;
}
