<?php

declare(strict_types=1);

namespace Tensor;

const EPSILON = 1e-8;
const TWO_PI = 2.0 * M_PI;
