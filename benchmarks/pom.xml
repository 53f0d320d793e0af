<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.biorules</groupId>
    <artifactId>biorules</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>benchmarks</artifactId>
  <name>BioRules benchmarks</name>
  <description>Compiled and checked with the rest, and run only by benchmarks/run.</description>

  <dependencies>
    <dependency>
      <groupId>org.biorules</groupId>
      <artifactId>org.biorules.core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.biorules</groupId>
      <artifactId>test-workflows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Stock J48, the peer of the split search, cannot start without this. -->
    <dependency>
      <groupId>nz.ac.waikato.cms.weka.thirdparty</groupId>
      <artifactId>bounce</artifactId>
      <version>0.18</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>benchmarks</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
