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

  <artifactId>biorules-update-site</artifactId>
  <name>BioRules update site</name>

  <properties>
    <tycho.version>5.0.2</tycho.version>
    <site.source>${project.build.directory}/source</site.source>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.biorules</groupId>
      <artifactId>org.biorules.knime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.biorules</groupId>
      <artifactId>org.biorules.features.knime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <overWriteReleases>true</overWriteReleases>
        </configuration>
        <executions>
          <execution>
            <id>bundle</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>org.biorules.knime</includeArtifactIds>
              <outputDirectory>${site.source}/plugins</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>feature</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>org.biorules.features.knime</includeArtifactIds>
              <outputDirectory>${site.source}/features</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho.extras</groupId>
        <artifactId>tycho-p2-extras-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>publish-features-and-bundles</goal>
            </goals>
            <configuration>
              <sourceLocation>${site.source}</sourceLocation>
              <append>false</append>
              <!-- Unnamed repositories are named after the folder of the build. -->
              <additionalArgs>-metadataRepositoryName BioRules -artifactRepositoryName BioRules</additionalArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>archive-repository</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
