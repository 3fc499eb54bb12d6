<?xml version="1.0" encoding="utf-8" standalone="no"?>
<!--This file represents the results of running a test suite-->
<test-results name="/home/ci/app/fail.dll" total="3" errors="0" failures="1" not-run="0" inconclusive="0" ignored="0" skipped="0" invalid="0" date="2027-01-02" time="10:14:30">
  <environment nunit-version="2.6.4.0" clr-version="4.0.30319.42000" os-version="Unix 7.3.0.793" platform="Unix" cwd="/home/ci/app" machine-name="vm" user="ci" user-domain="vm" />
  <culture-info current-culture="" current-uiculture="" />
  <test-suite type="Assembly" name="/home/ci/app/fail.dll" executed="True" result="Failure" success="False" time="0.019" asserts="0">
    <results>
      <test-suite type="TestFixture" name="Ok" executed="True" result="Success" success="True" time="0.010" asserts="0">
        <results>
          <test-case name="Ok.A" executed="True" result="Success" success="True" time="0.006" asserts="0" />
          <test-case name="Ok.B" executed="True" result="Success" success="True" time="0.000" asserts="0" />
        </results>
      </test-suite>
      <test-suite type="TestFixture" name="X" executed="True" result="Failure" success="False" time="0.005" asserts="0">
        <results>
          <test-case name="X.C" executed="True" result="Failure" success="False" time="0.005" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 1
  But was:  2
]]></message>
              <stack-trace><![CDATA[at X.C () [0x00000] in <88ea112145f24bc4ae3451c81342e3a0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
        </results>
      </test-suite>
    </results>
  </test-suite>
</test-results>