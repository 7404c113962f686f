<?php

// Calls the tests of RubixML/Tensor that require its C extension, from methods that do not.

namespace Tensor\Tests;

require_once getenv('TENSOR_CHECKOUT') . '/tests/MatrixTest.php';

final class ExtensionOnlyTest extends MatrixTest
{
    /**
     * @testWith ["pseudoinverse"]
     *           ["eigSymmetric"]
     *           ["svd"]
     */
    public function testOnOurs(string $test): void
    {
        $this->$test();
    }

    /** @dataProvider eigProvider */
    public function testEigOnOurs(object $matrix, object $expected): void
    {
        $this->eig($matrix, $expected);
    }
}
