<?xml version="1.0"?>
<ruleset name="rindow_opencl">
    <arg name="extensions" value="php,phpt/php"/>
    <rule ref="PSR12"/>

    <!-- A script declares its helpers and then runs. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>/(tests|examples|bench|tools)/</exclude-pattern>
    </rule>

    <!-- A phpt file is several PHP sections among plain text, with the small classes that its case needs. -->
    <rule ref="PSR1.Classes.ClassDeclaration">
        <exclude-pattern>\.phpt$</exclude-pattern>
        <exclude-pattern>/tests/support/</exclude-pattern>
    </rule>
    <rule ref="PSR12.Files.FileHeader">
        <exclude-pattern>\.phpt$</exclude-pattern>
    </rule>
    <!-- Expected messages cannot be wrapped. -->
    <rule ref="Generic.Files.LineLength">
        <exclude-pattern>\.phpt$</exclude-pattern>
    </rule>

    <!-- Names that the classic API and NDArray fix: value_size(), DType::float32. -->
    <rule ref="PSR1.Methods.CamelCapsMethodName">
        <exclude-pattern>/(stubs|packages|tests)/</exclude-pattern>
    </rule>
    <rule ref="Generic.NamingConventions.UpperCaseConstantName">
        <exclude-pattern>/stubs/</exclude-pattern>
    </rule>
    <!-- A stub's body is {} on the line of its signature, as in php-src. -->
    <rule ref="Squiz.Functions.MultiLineFunctionDeclaration">
        <exclude-pattern>/stubs/</exclude-pattern>
    </rule>
    <rule ref="Squiz.WhiteSpace.ScopeClosingBrace">
        <exclude-pattern>/stubs/</exclude-pattern>
    </rule>
</ruleset>
