<?php

// Puts packages/tensor in the place of rubix/tensor, in each process of tools/rubix-tests.

require getenv('RINDOW_OPENCL_LIBRARIES');
require __DIR__ . '/../../../packages/tensor/autoload.php';
