<?php

// Assembles the SPIR-V module of the tests, so that they need no compiler for it.

/** One instruction: its length and opcode, then words and NUL-padded strings. */
function spirvInstruction(int $opcode, int|string ...$operands): string
{
    $body = '';
    foreach ($operands as $operand) {
        $body .= is_int($operand) ? pack('V', $operand) : $operand . str_repeat("\0", 4 - strlen($operand) % 4);
    }
    return pack('vv', $opcode, 1 + strlen($body) / 4) . $body;
}

/**
 * The module for this kernel, where STEP (id 7, default 1) and NEGATE (id 9, default false) are specialization
 * constants:
 *
 *     kernel void series(global int* out, int start)
 *     {
 *         int term = start + get_global_id(0) * STEP;
 *         out[get_global_id(0)] = NEGATE ? -term : term;
 *     }
 */
function seriesModule(): string
{
    $opcodes = [
        'Source' => 3, 'Name' => 5, 'ExtInstImport' => 11, 'MemoryModel' => 14, 'EntryPoint' => 15, 'Capability' => 17,
        'TypeVoid' => 19, 'TypeBool' => 20, 'TypeInt' => 21, 'TypeVector' => 23, 'TypePointer' => 32,
        'TypeFunction' => 33, 'SpecConstantFalse' => 49, 'SpecConstant' => 50, 'Function' => 54,
        'FunctionParameter' => 55, 'FunctionEnd' => 56, 'Variable' => 59, 'Load' => 61, 'Store' => 62,
        'InBoundsPtrAccessChain' => 70, 'Decorate' => 71, 'CompositeExtract' => 81, 'UConvert' => 113,
        'SNegate' => 126, 'IAdd' => 128, 'IMul' => 132, 'Select' => 169, 'Label' => 248, 'Return' => 253,
    ];
    $enumerants = [
        'Addresses' => 4, 'Kernel' => 6, 'Int64' => 11, 'Physical64' => 2, 'OpenCL' => 2, 'OpenCL_C' => 3, 'None' => 0,
        'SpecId' => 1, 'BuiltIn' => 11, 'Constant' => 22, 'GlobalInvocationId' => 28, 'Input' => 1,
        'CrossWorkgroup' => 5,
    ];
    $listing = <<<'SPIRV'
        Capability Addresses
        Capability Kernel
        Capability Int64
        ExtInstImport %std "OpenCL.std"
        MemoryModel Physical64 OpenCL
        EntryPoint Kernel %series "series" %ids
        Source OpenCL_C 102000
        Name %out "out"
        Name %start "start"
        Decorate %ids BuiltIn GlobalInvocationId
        Decorate %ids Constant
        Decorate %step SpecId 7
        Decorate %negate SpecId 9
        TypeVoid %void
        TypeBool %bool
        TypeInt %int 32 0
        TypeInt %long 64 0
        TypeVector %long3 %long 3
        TypePointer %idsPointer Input %long3
        TypePointer %intPointer CrossWorkgroup %int
        TypeFunction %signature %void %intPointer %int
        SpecConstant %int %step 1
        SpecConstantFalse %bool %negate
        Variable %idsPointer %ids Input
        Function %void %series None %signature
        FunctionParameter %intPointer %out
        FunctionParameter %int %start
        Label %entry
        Load %long3 %xyz %ids
        CompositeExtract %long %x %xyz 0
        UConvert %int %index %x
        IMul %int %distance %index %step
        IAdd %int %term %start %distance
        SNegate %int %negated %term
        Select %int %result %negate %negated %term
        InBoundsPtrAccessChain %intPointer %element %out %x
        Store %element %result
        Return
        FunctionEnd
        SPIRV;

    $ids = [];
    $operand = function (string $word) use (&$ids, $enumerants): int|string {
        return match ($word[0]) {
            '%' => $ids[$word] ??= count($ids) + 1,
            '"' => trim($word, '"'),
            default => is_numeric($word) ? (int) $word : $enumerants[$word],
        };
    };
    $code = '';
    foreach (explode("\n", $listing) as $line) {
        $words = explode(' ', $line);
        $code .= spirvInstruction($opcodes[array_shift($words)], ...array_map($operand, $words));
    }
    // Magic number, version 1.0, generator, the bound of the ids, and a reserved word.
    return pack('V5', 0x07230203, 0x00010000, 0, count($ids) + 1, 0) . $code;
}
