<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>rindow_opencl</name>
 <channel>pecl.php.net</channel>
 <summary>OpenCL for PHP: run kernels on GPUs and CPUs</summary>
 <description>
  Builds and runs OpenCL 1.1 to 3.0 kernels from PHP, with buffers, images, events and BLAS through CLBlast.
  Programs written for rindow_opencl 0.2 run unchanged.
 </description>
 <lead>
  <name>The rindow_opencl contributors</name>
  <user>rindow_opencl</user>
  <email></email>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.2.10</release>
  <api>0.2.10</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license filesource="LICENSE">BSD-3-Clause</license>
 <notes>The first release of this implementation.</notes>
 <contents>
  <!-- tools/package writes this list. -->
  <dir name="/">
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.1.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>rindow_opencl</providesextension>
 <extsrcrelease/>
</package>
