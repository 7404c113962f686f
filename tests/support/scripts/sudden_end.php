<?php

require __DIR__ . '/../sudden_end.php';

endSuddenly($argv[1], Rindow\OpenCL\Context::create());
